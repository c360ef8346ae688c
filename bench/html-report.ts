import { performance } from "node:perf_hooks";
import { evaluate, formatReport, type Report } from "../src/index.js";
import { formatNumber } from "../src/system/text.js";
import { type Bench, commandSeconds, inTurns, show, times } from "./measure.js";

const CROWDS = [14, 140];

function secondsToDraw(report: Report): number {
  const start = performance.now();
  formatReport(report, "html");
  return (performance.now() - start) / 1000;
}

/** The HTML report's cost by the number of strategies: as a user meets it, and the drawing alone. */
export async function htmlReport({ list, scratch }: Bench): Promise<void> {
  const timers: (() => number)[] = [];
  const sizes: number[] = [];
  for (const count of CROWDS) {
    const strategies = Array.from({ length: count }, (_, at) => (at % 2 ? "pattern" : "frequency"));
    const out = scratch(`crowd-${count}.jsonl`);
    const report = await evaluate({ strategies, words: list, games: 200, out, force: true });
    sizes.push(Buffer.byteLength(formatReport(report, "html")) / 1000);
    timers.push(
      () => commandSeconds(["compare", out, "--format", "html"]),
      () => secondsToDraw(report),
    );
  }
  const [fewInAll, fewDrawn, manyInAll, manyDrawn] = await inTurns(3, timers);
  const row = (label: string, few: number, many: number, digits: number): string[] => [
    label,
    few.toFixed(digits),
    many.toFixed(digits),
    times(many / few),
  ];
  show("The HTML report", [
    ["Strategies", ...CROWDS.map(formatNumber), "Ratio"],
    row("compare --format html, seconds", fewInAll, manyInAll, 2),
    row("of which drawing, once loaded", fewDrawn, manyDrawn, 2),
    row("kilobytes", sizes[0], sizes[1], 0),
  ]);
}
