// Works out from a bot's output why its answer never came, and how to fix that.
import { quote, truncate } from "../system/text.js";
import type { UnansweredOutput } from "./bot-process.js";

export type ExpectedLine = "ready" | "guess e";

const LOOKS_LIKE: Record<ExpectedLine, RegExp> = {
  ready: /\bready\b/i,
  "guess e": /^[\s"']*\p{L}[\s"']*$|\bguess\P{L}*\p{L}\P{L}*$/iu,
};

const shown = (line: string): string => quote(truncate(line.trim(), 50));

/** A line that was probably meant as the answer. */
export function malformedAnswer(
  { otherLines, unfinished }: UnansweredOutput,
  expected: ExpectedLine,
): string | undefined {
  return [...otherLines, unfinished].findLast((line) => LOOKS_LIKE[expected].test(line));
}

/** `cameAtExit` says that the answer arrived once the bot's input had ended. */
export function mistakeIn(
  unanswered: UnansweredOutput,
  expected: ExpectedLine,
  cameAtExit: boolean,
): string {
  const { otherLines, unfinished, answered, wanted } = unanswered;
  const line =
    malformedAnswer(unanswered, expected) ??
    (unfinished || otherLines.findLast((other) => other.trim()));
  if (answered > 0)
    return `It gave ${answered} of the batch's ${wanted} guesses. Print and flush a line for each turn.`;
  if (line === undefined && cameAtExit)
    return `Its "${expected.split(" ")[0]}" came only as it exited. Flush the output after each line, and read one line at a time.`;
  if (line === undefined)
    return expected === "ready"
      ? 'If it is a bot, it must print "ready" after it reads the first line of its input.'
      : "";
  if (line === unfinished)
    return `It printed ${shown(line)} with no line end. Print no prompt, and end each answer with a newline.`;
  if (expected === "ready" && /\S.*\bready\b/.test(line))
    return `It printed ${shown(line)}. Print no prompt: "ready" needs a line to itself.`;
  return `It printed ${shown(line)} where a line such as "${expected}" was expected.`;
}
