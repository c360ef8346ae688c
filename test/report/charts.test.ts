import { expect, test } from "vitest";
import { lengthChart } from "../../src/report/sections/charts.js";

/** Only 3-letter words are won. */
function chartFor(wordsByLength) {
  const byLength = Object.entries(wordsByLength).map(([length, games]) => ({
    length: Number(length),
    games,
    wins: length === "3" ? games : 0,
  }));
  const words = byLength.reduce((sum, { games }) => sum + games, 0);
  return lengthChart({ results: [{ strategy: "mine", words, games: words, byLength }] });
}

test.each([
  [{ 3: 20, 4: 20, 5: 500 }, ["3 100.0% 20", "4 0.0% 20", "5 0.0% 500"]],
  [{ 3: 19, 4: 21, 5: 500 }, ["3–4 47.5% 40", "5 0.0% 500"]],
  [{ 2: 400, 3: 30, 4: 8, 9: 2 }, ["2 0.0% 400", "3–9 75.0% 40"]],
  [{ 3: 1, 4: 3 }, ["3 100.0% 1", "4 0.0% 3"]],
  [{ 3: 2, 4: 10, 5: 18, 6: 19, 7: 11 }, ["3–4 16.7% 12", "5 0.0% 18", "6 0.0% 19", "7 0.0% 11"]],
])("a point by length has 20 words, or a twentieth of a small list: %j", (words, points) => {
  const figuresIn = ({ tooltip }) => tooltip.match(/\d[\d.–%]*/g).join(" ");
  expect(chartFor(words).series[0].points.map(figuresIn)).toEqual(points);
});

test("words of one length get no chart", () => expect(chartFor({ 3: 50 })).toBe(false));
