import type { StrategyResult } from "../../results/report.js";
import { wordsByLength } from "../wording.js";

const MOST_BARS = 12;
const BARS = "▁▂▃▄▅▆▇█";
/** This share of the words get a bar for each length. The longest words share the last bar. */
const SHARE_APART = 0.95;

/** A heading, then each strategy's win rate by length as a row of bars, on a scale of 0 to 100%. */
export function sparklines(results: readonly StrategyResult[]): string[] {
  const lengths = wordsByLength(results);
  const [first, last] = [lengths[0].length, lengths[lengths.length - 1].length];
  let wordsLeft = SHARE_APART * lengths.reduce((sum, { most }) => sum + most, 0);
  const usual = lengths.find(({ most }) => {
    wordsLeft -= most;
    return wordsLeft <= 0;
  });
  const span = Math.max(usual?.length ?? last, Math.min(last, first + MOST_BARS - 1)) - first + 1;
  const step = Math.max(1, Math.round(span / MOST_BARS));
  const count = Math.min(MOST_BARS, Math.ceil(span / step));
  const barOf = (length: number): number =>
    Math.min(count - 1, Math.floor((length - first) / step));
  const lastStart = first + step * (count - 1);
  const rows = results.map(({ byLength }) =>
    Array.from({ length: count }, (_, bar) => {
      const inBar = byLength.filter(({ length }) => barOf(length) === bar);
      const sum = (key: "wins" | "games"): number => inBar.reduce((all, row) => all + row[key], 0);
      return inBar.length > 0 ? BARS[Math.round((7 * sum("wins")) / sum("games"))] : " ";
    }).join(""),
  );
  const range = [...new Set([first, lastStart])].join("–");
  return [`Length ${range}${last > lastStart ? "+" : ""}`, ...rows];
}
