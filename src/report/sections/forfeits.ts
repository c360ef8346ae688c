import type { ForfeitExample, StrategyResult } from "../../results/report.js";
import { formatNumber } from "../../system/text.js";
import { type Block, text } from "../blocks.js";

const causeOf = ({ reason, error }: ForfeitExample): string =>
  reason === "illegal" || reason === "repeated" ? `"${error}"` : error;

/** The numbers of forfeits, and some of the games with the commands that replay them. */
export function forfeitBlocks(result: StrategyResult): (Block | false)[] {
  const counts = Object.entries(result.forfeitsByReason).map(
    ([reason, count]) => `${formatNumber(count)} ${reason}`,
  );
  const distinct = result.forfeitExamples.filter(
    (it, at, all) =>
      all.findIndex(({ reason, error }) => reason === it.reason && error === it.error) === at,
  );
  const examples = distinct.flatMap((it): (Block | false)[] => [
    text(`${it.word}, turn ${it.turn}, ${it.reason}: ${causeOf(it)}`),
    it.replay !== null && { kind: "command", text: it.replay },
  ]);
  return [counts.length > 0 && text(`Forfeits: ${counts.join(", ")}`), ...examples];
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
