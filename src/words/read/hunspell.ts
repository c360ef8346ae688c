import { Affixes } from "./affixes.js";
import type { Collector } from "./collector.js";
import { contentLines } from "./text-lines.js";

/** Reads a `.dic` file: a count, then lines of `stem/FLAGS` and perhaps fields like `po:noun`. */
export function readHunspell(
  text: string,
  affixText: string | undefined,
  collector: Collector,
): void {
  const affixes = new Affixes(collector.reading.keepsNonWords ? "" : (affixText ?? ""));
  if (affixText === undefined && text.includes("/"))
    collector.addNote("It has no .aff file beside it, so stems that are not words may be kept.");
  // Once a stem is forbidden, a later line does not make it a word.
  const forbidden = new Set<string>();
  const lines = contentLines(text);
  lines.next();
  for (const { text: line, number } of lines) {
    const quoted = /^"(.+?)"/.exec(line);
    const written = quoted?.[0] ?? line.split(/(?<!\\)\/|\t| \w\w:/, 1)[0];
    const stem = (quoted?.[1] ?? written).replaceAll("\\/", "/");
    const flags = affixes.flagsIn(/^\/(\S+)/.exec(line.slice(written.length))?.[1]);
    if (affixes.isForbidden(flags)) forbidden.add(stem);
    if (!forbidden.has(stem) && affixes.standsAlone(stem, flags)) collector.add(stem, number);
    else collector.skip("a flag that marks a non-word", number, stem);
  }
}
