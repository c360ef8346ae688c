// A Hunspell dictionary, and what its .aff file says about its encoding and its stems.
import { existsSync, readFileSync, statSync } from "node:fs";
import { fileProblem, HangmanError } from "../../system/errors.js";
import { MAX_STRUCTURED_BYTES } from "../limits.js";
import { affixPathOf } from "../list-files.js";
import { checkEncoding } from "../read-options.js";
import { LONGEST_CELL } from "./cells.js";
import { badList, checkBytes } from "./list-errors.js";
import type { Notes } from "./notes.js";
import type { Row } from "./table.js";
import { contentLines } from "./text-lines.js";

export function readAffixFile(dictionaryPath: string): Buffer | undefined {
  const path = affixPathOf(dictionaryPath);
  if (!existsSync(path)) return undefined;
  try {
    checkBytes(statSync(path).size, MAX_STRUCTURED_BYTES, "in its .aff file");
    return readFileSync(path);
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(`Cannot read its .aff file: ${fileProblem(thrown)}. Correct that, or move it.`);
  }
}

const SET_LINE = /^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(?:microsoft-)?(TIS620|\S+)/m;

export function declaredEncoding(affixes: Buffer): string | undefined {
  const name = SET_LINE.exec(affixes.toString("latin1"))?.[1];
  return name && checkEncoding(name, "Its .aff file");
}

/** What one flag looks like, by the setting `FLAG`. By default it is a character. */
const FLAG_FORMS = new Map([
  ["long", /../gu],
  ["num", /[1-9]\d*/g],
]);

/** `SFX flag strip add/flags condition`, where what is added is what was stripped. */
const EMPTY_AFFIX = /^[ \t]*([SP])FX[ \t]+(\S+)[ \t]+(\S+)[ \t]+\3(?:\/(\S+))?(?!\S)[ \t]*(\S*)/gm;

const literal = (text: string): string =>
  Array.from(text, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`).join("");

/** A condition has only characters, `.`, `[abc]` and `[^abc]`. */
function conditionPattern(condition: string): string {
  return condition
    .slice(0, 200)
    .replace(/\[(\^?)([^\]]*)\]|[^.]/gu, (part, negation, characters) =>
      characters === undefined ? literal(part) : `[${negation}${literal(characters)}]`,
    );
}

/** Reads a `.dic` file: a count, then lines of `stem/FLAGS` and perhaps fields like `po:noun`. */
export function* stemRows(text: string, affixes: string | undefined, notes: Notes): Iterable<Row> {
  if (affixes === undefined && text.includes("/"))
    notes.add("It has no .aff file beside it, so stems that are not words may be kept.");
  const isWord = wordTest(affixes ?? "");
  const lines = contentLines(text);
  lines.next();
  for (const { text: line, place } of lines) {
    const quoted = /^"(.+?)"/.exec(line);
    const written = quoted?.[0] ?? line.split(/(?<!\\)\/|\t| \w\w:/, 1)[0];
    const stem = (quoted?.[1] ?? written).replaceAll("\\/", "/");
    const flags = /^\/(\S+)/.exec(line.slice(written.length))?.[1];
    if (isWord(stem, flags)) yield { cells: [stem], place };
    else notes.skip("a flag that marks a non-word", place, stem);
  }
}

/** Makes a test of whether a stem is a word by itself, by the rules of an `.aff` file. */
function wordTest(affixes: string): (stem: string, flags?: string) => boolean {
  const valuesOf = (setting: string): string[] =>
    Array.from(affixes.matchAll(RegExp(`^[ \t]*${setting}[ \t]+(\\S+)`, "gm")), (line) => line[1]);
  const form = FLAG_FORMS.get(valuesOf("FLAG")[0]) ?? /./gu;
  const split = (flags = ""): string[] => flags.slice(0, LONGEST_CELL).match(form) ?? [];
  // With `AF`, flags are given by the number of a set. Its first line only counts the sets.
  const sets = valuesOf("AF");
  const flagsIn = (text?: string): string[] => split(sets.length > 0 ? sets[Number(text)] : text);
  const settings = ["FORBIDDENWORD", "ONLYINCOMPOUND", "(?:NEEDAFFIX|PSEUDOROOT)"];
  const marks = settings.map((setting) => split(valuesOf(setting)[0])[0]);
  // By flag, the stems to which it adds nothing. French dictionaries give most words such a flag.
  const empty = new Map<string, RegExp[]>();
  for (const [, side, flag, , further, condition] of affixes.matchAll(EMPTY_AFFIX)) {
    if (flagsIn(further).some((each) => marks.includes(each))) continue;
    const pattern = conditionPattern(condition);
    if (!empty.has(flag)) empty.set(flag, []);
    empty.get(flag)?.push(RegExp(side === "S" ? `${pattern}$` : `^${pattern}`, "u"));
  }
  // Once a stem is forbidden, a later line does not make it a word.
  const forbidden = new Set<string>();
  return (stem, written) => {
    const flags = flagsIn(written);
    const [isForbidden, isOnlyInCompound, needsAffix] = marks.map((mark) => flags.includes(mark));
    if (isForbidden) forbidden.add(stem);
    if (forbidden.has(stem) || isOnlyInCompound) return false;
    return !needsAffix || flags.some((flag) => empty.get(flag)?.some((it) => it.test(stem)));
  };
}
