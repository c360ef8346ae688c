import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { printable } from "../../system/text.js";
import type { Chart, Series } from "../blocks.js";
import { CHOSEN_COLORS, colorOf } from "./style.js";

type Point = Series["points"][number];

const { document } = parseHTML("<!doctype html><html></html>");

/** An axis that is marked with at most about ten whole numbers. */
function wholeAxis(label: string, values: readonly number[]): Plot.ScaleOptions {
  const [least, most] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const step = [1, 2, 5, 10, 20].find((size) => (most - least) / size <= 10) ?? 50;
  const wholes = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return {
    label,
    labelAnchor: "center",
    labelArrow: "none",
    domain: [least - 0.5, most + 0.5],
    ticks: wholes.filter((value) => value % step === 0),
    tickFormat: "d",
  };
}

/** Only so many lines can be told apart, so those of later strategies are faint. */
function line({ name, place, points }: Series): Plot.Markish {
  const [color, isFaint] = [colorOf(place), place >= CHOSEN_COLORS];
  const style = isFaint ? { strokeWidth: 1, strokeOpacity: 0.3 } : { strokeWidth: 2 };
  // Dots differ in size, so that one shows around another that covers it.
  const r = 2 + (place % 3) * 1.25;
  const title = ({ tooltip }: Point): string => `${printable(name)}, ${tooltip}`;
  return [
    Plot.line(points, {
      x: "x",
      y: "share",
      stroke: color,
      ...style,
      title: () => printable(name),
    }),
    isFaint && points.length > 1
      ? null
      : Plot.dot(points, { x: "x", y: "share", fill: color, r, title }),
  ];
}

const bars = ({ place, points }: Series): Plot.Markish =>
  Plot.rectY(points, {
    x1: ({ x }: Point) => x - 0.42,
    x2: ({ x }: Point) => x + 0.42,
    y: "share",
    fill: ({ isLoss }: Point) => (isLoss ? "var(--loss)" : colorOf(place)),
    title: "tooltip",
  });

export function svgOf({ mark, xLabel, series, limits }: Chart): string {
  const xs = limits ? [0, limits[0]] : series.flatMap(({ points }) => points.map(({ x }) => x));
  const [width, height, ticks] = mark === "lines" ? [420, 260, 5] : [300, 130, 3];
  const svg = Plot.plot({
    document,
    width,
    height,
    marginTop: 12,
    marginRight: 6,
    marginBottom: 38,
    marginLeft: 46,
    x: wholeAxis(xLabel, xs),
    y: { domain: [0, limits?.[1] ?? 1], grid: true, ticks, tickFormat: ".0%", label: null },
    color: { type: "identity" },
    // The best are drawn last, and so on top.
    marks: series.map(mark === "lines" ? line : bars).reverse(),
  });
  // The page's own style sheet does the same for every chart.
  svg.querySelector("style")?.remove();
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", `Share of games, by ${xLabel.toLowerCase()}`);
  return svg.outerHTML;
}
