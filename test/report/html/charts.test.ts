import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { lengthChart } from "../../../src/report/html/charts.js";

/** Each point's lengths, win rate and games, from its tooltip. Only 3-letter words are won. */
function pointsFor(wordsByLength) {
  const byLength = Object.entries(wordsByLength).map(([length, games]) => ({
    length: Number(length),
    games,
    wins: length === "3" ? games : 0,
  }));
  const words = byLength.reduce((sum, { games }) => sum + games, 0);
  const chart = lengthChart([{ strategy: "mine", words, games: words, byLength }]);
  const { document } = parseHTML(chart.source);
  return [...document.querySelectorAll("circle title")].map(({ textContent }) =>
    textContent.match(/\d[\d.–%]*/g).join(" "),
  );
}

test.each([
  [{ 3: 20, 4: 20, 5: 50 }, ["3 100.0% 20", "4 0.0% 20", "5 0.0% 50"]],
  [{ 3: 19, 4: 21, 5: 50 }, ["3–4 47.5% 40", "5 0.0% 50"]],
  [{ 2: 30, 3: 30, 4: 8, 9: 2 }, ["2 0.0% 30", "3–9 75.0% 40"]],
  [{ 3: 1, 4: 3 }, ["3–4 25.0% 4"]],
])("the chart by length merges lengths with under 20 words: %j", (wordsByLength, points) => {
  expect(pointsFor(wordsByLength)).toEqual(points);
});
