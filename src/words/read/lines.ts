import { quoted } from "../../system/text.js";
import type { Collector } from "./collector.js";
import { isWordHeading } from "./columns.js";
import { bare, LETTERING, LONGEST_LINE } from "./dressing.js";
import { contentLines, holdsForMost, type Line, sampleLines } from "./text-lines.js";

const NUMBER = /^[([]?[-+]?[.,]?\d[\d.,'’]*(?:e[-+]?\d+)?%?[)\]]?$/i;

export function readLines(text: string, collector: Collector): void {
  const sample = sampleLines(text);
  const labels = new Set(sample.flatMap((line) => LETTERING.exec(line.text) ?? []));
  const isLettered = labels.size > 1 && holdsForMost(sample, (line) => LETTERING.test(line.text));
  for (const { text: line, number } of contentLines(text))
    collector.add(bare(isLettered ? line.replace(LETTERING, "") : line), number);
}

/** A heading or title above single words looks just like one of them, so it is kept, but named. */
export function doubtFirstLine([first, ...rest]: readonly Line[], collector: Collector): void {
  if (rest.length < 2) return;
  const isCapital = ({ text }: Line): boolean => /^\p{Lu}/u.test(text);
  const standsApart = rest[0].number > first.number + 1 && rest[1].number === rest[0].number + 1;
  const isHeading =
    isWordHeading(first.text) || standsApart || (isCapital(first) && !rest.some(isCapital));
  if (isHeading && /^\p{L}+$/u.test(first.text)) collector.doubt(first.number, first.text);
}

interface Counted {
  readonly tokens: string[];
  /** How many of the tokens at each end are numbers. */
  readonly before: number;
  readonly after: number;
}

function countedOf(line: string): Counted {
  const tokens = bare(line.slice(0, LONGEST_LINE)).split(/\s+/);
  const isWord = (token: string): boolean => !NUMBER.test(token);
  const before = tokens.findIndex(isWord);
  if (before < 0) return { tokens, before: 0, after: 0 };
  return { tokens, before, after: tokens.length - 1 - tokens.findLastIndex(isWord) };
}

/** Whether most lines are a word with a count or a rank beside it, and only spaces between. */
export function hasCounts(sample: readonly Line[]): boolean {
  return holdsForMost(sample, ({ text }) => {
    const { tokens, before, after } = countedOf(text);
    const word = tokens.slice(before, tokens.length - after).join(" ");
    return before + after > 0 && !/[,;|]|:$/.test(word) && !/\t|\s[-–—=]\s/.test(bare(text));
  });
}

export function readCounted(text: string, sample: readonly Line[], collector: Collector): void {
  const counted = sample.map((line) => countedOf(line.text));
  const hasBefore = holdsForMost(counted, ({ before }) => before > 0);
  const hasAfter = holdsForMost(counted, ({ after }) => after > 0);
  // Take off only as many numbers as lines usually have, so that "catch 22 540" keeps its 22.
  const usualAfter = counted.map(({ after }) => after).sort((a, b) => a - b)[counted.length >> 1];
  let hasBegun = false;
  for (const line of contentLines(text)) {
    const { tokens, before, after } = countedOf(line.text);
    const isGrouped = tokens
      .slice(tokens.length - after + 1)
      .every((token) => /^\d{3}$/.test(token));
    const end = tokens.length - (hasAfter && isGrouped ? after : Math.min(after, usualAfter));
    const entry = tokens.slice(hasBefore ? before : 0, end).join(" ");
    const isRegular = (!hasBefore || before > 0) && (!hasAfter || after > 0);
    if (!hasBegun && !isRegular && tokens.length > 1) {
      collector.skip("the look of a title or heading", line.number, line.text.trim());
      continue;
    }
    if (!hasBegun && isRegular) {
      collector.say(
        `Read ${quoted(tokens.join(" "))} as ${quoted(entry)}, and the rest alike; --list-format lines keeps the numbers.`,
      );
    }
    if (!isRegular) collector.doubt(line.number, entry);
    hasBegun ||= isRegular;
    collector.add(entry, line.number);
  }
}

/** The stems of a Hunspell dictionary: a count, then `stem/FLAGS` and perhaps fields like `po:noun`. */
export function readHunspell(text: string, collector: Collector): void {
  const lines = contentLines(text);
  lines.next();
  for (const { text: line, number } of lines) {
    const [stem] = line.split(/(?<!\\)\/|\t| \w\w:/, 1);
    collector.add(stem.replaceAll("\\/", "/"), number);
  }
}
