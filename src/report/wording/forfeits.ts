import type { ForfeitExample, StrategyResult } from "../../results/report.js";
import { formatNumber } from "../../system/text.js";

export function forfeitCounts({ forfeitsByReason }: StrategyResult): string {
  return Object.entries(forfeitsByReason)
    .map(([reason, count]) => `${formatNumber(count)} ${reason}`)
    .join(", ");
}

const EXAMPLES_SHOWN = 3;

/** A few forfeits: one for each reason, then others that differ in more than their word. */
export function shownForfeits({ forfeitExamples }: StrategyResult): ForfeitExample[] {
  const isFirst = (example: ForfeitExample): boolean =>
    forfeitExamples.find(({ reason }) => reason === example.reason) === example;
  const firsts = forfeitExamples.filter(isFirst);
  const others = forfeitExamples.filter(
    (example) =>
      !firsts.some(({ error, turn }) => error === example.error && turn === example.turn),
  );
  return [...firsts, ...others.slice(0, Math.max(0, EXAMPLES_SHOWN - firsts.length))];
}

const causeOf = ({ reason, error }: ForfeitExample): string =>
  reason === "illegal" || reason === "repeated" ? `"${error}"` : error;

export function describeForfeit(example: ForfeitExample): string {
  return `${example.word}, turn ${example.turn}, ${example.reason}: ${causeOf(example)}`;
}

/** How many games a strategy forfeited for each reason, with a cause of each. */
export function forfeitSummary(result: StrategyResult): string {
  const exampleOf = (reason: string): ForfeitExample | undefined =>
    result.forfeitExamples.find((each) => each.reason === reason);
  const showsFault = exampleOf("timeout") !== undefined || exampleOf("crashed") !== undefined;
  const parts = Object.entries(result.forfeitsByReason).map(([reason, count]) => {
    const example = exampleOf(reason);
    const part = `${formatNumber(count)} ${reason}`;
    if (example === undefined) return part;
    if (reason !== "abandoned") return `${part} (${example.word}: ${causeOf(example)})`;
    // If no game was forfeited for the timeouts or crashes, their cause is shown nowhere else.
    return showsFault ? part : `${part} (${example.error})`;
  });
  return `${result.strategy} forfeits: ${parts.join(", ")}`;
}
