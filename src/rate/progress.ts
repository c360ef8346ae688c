import { formatNumber } from "../system/text.js";

/** Fewer games than this take only seconds. */
const LONG_RUN = 500_000;

/**
 * Shows progress on the bar or, without one, prints a line after each tenth of a long run. The
 * total grows with each round, so the label names the round.
 */
export function progressReporter(
  bar: ((done: number, total: number, label: string) => void) | undefined,
  tell: (line: string) => void,
): (done: number, total: number) => void {
  const totals = new Set<number>();
  let told = 0;
  return (done, total) => {
    const label = `games, round ${totals.add(total).size}`;
    if (bar) bar(done, total, label);
    else if (total >= LONG_RUN && done - told >= total / 10) {
      told = done;
      tell(`Played ${formatNumber(done)} of ${formatNumber(total)} ${label}.`);
    }
  };
}
