// The fast path for the commonest list of counts. Reading it as a table takes twice as long.
import type { Collector } from "./collector.js";
import { TOTAL } from "./table.js";

const OTHER_LINE = /(?:^|\n)(?![a-z][a-z'-]{0,63}[ \t,]\d{1,20}(?:\n|$)|$)/;
const LINE = /(.+)[ \t,](\d+)/g;

/** Reads a text whose every line is like "the 2314", and says whether it was one. */
export function readPlainCounts(text: string, collector: Collector): boolean {
  const lastWord = /([a-z]+).\d+\n?$/.exec(text.slice(-100))?.[1] ?? "";
  if (OTHER_LINE.test(text) || TOTAL.test(lastWord)) return false;
  let line = 0;
  for (const { 1: word, 2: count } of text.matchAll(LINE))
    collector.add(word, ++line, () => [["", Number(count)]]);
  return true;
}
