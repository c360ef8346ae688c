// A Hunspell dictionary, and what its .aff file says about its encoding and its stems.
import { existsSync, readFileSync, statSync } from "node:fs";
import { fileProblem, HangmanError } from "../../system/errors.js";
import { MAX_STRUCTURED_BYTES } from "../limits.js";
import { affixPathOf } from "../list-files.js";
import { checkEncoding } from "../read-options.js";
import { badList, checkBytes } from "./list-errors.js";
import type { Notes } from "./notes.js";
import { LONGEST_CELL, type Row } from "./table.js";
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

/** The rules of an `.aff` file. */
class Affixes {
  readonly #flagForm: RegExp;
  /** With `AF`, flags are given by the number of a set. Its first line only counts the sets. */
  readonly #numberedSets: readonly string[];
  readonly #forbidden: readonly string[];
  readonly #onlyInCompound: readonly string[];
  readonly #needsAffix: readonly string[];
  /** By flag, the stems to which it adds nothing. French dictionaries give most words such a flag. */
  readonly #emptyAffixes = new Map<string, RegExp[]>();

  constructor(text: string) {
    const valuesOf = (setting: string): string[] =>
      Array.from(text.matchAll(RegExp(`^[ \t]*${setting}[ \t]+(\\S+)`, "gm")), (line) => line[1]);
    const flagFor = (setting: string): string[] => this.#split(valuesOf(setting)[0]).slice(0, 1);
    this.#flagForm = FLAG_FORMS.get(valuesOf("FLAG")[0]) ?? /./gu;
    this.#numberedSets = valuesOf("AF");
    this.#forbidden = flagFor("FORBIDDENWORD");
    this.#onlyInCompound = flagFor("ONLYINCOMPOUND");
    this.#needsAffix = flagFor("(?:NEEDAFFIX|PSEUDOROOT)");
    const marks = [...this.#forbidden, ...this.#onlyInCompound, ...this.#needsAffix];
    for (const [, side, flag, , further, condition] of text.matchAll(EMPTY_AFFIX)) {
      if (this.flagsIn(further).some((each) => marks.includes(each))) continue;
      const pattern = conditionPattern(condition);
      const conditions = this.#emptyAffixes.get(flag) ?? [];
      conditions.push(RegExp(side === "S" ? `${pattern}$` : `^${pattern}`, "u"));
      this.#emptyAffixes.set(flag, conditions);
    }
  }

  /** The flags that are meant by the text after a slash. */
  flagsIn(written: string | undefined): string[] {
    const isNumbered = this.#numberedSets.length > 0;
    return this.#split(isNumbered ? this.#numberedSets[Number(written)] : written);
  }

  isForbidden(flags: readonly string[]): boolean {
    return this.#forbidden.some((flag) => flags.includes(flag));
  }

  standsAlone(stem: string, flags: readonly string[]): boolean {
    const isSet = (flag: string): boolean => flags.includes(flag);
    const addsNothing = (flag: string): boolean =>
      this.#emptyAffixes.get(flag)?.some((condition) => condition.test(stem)) ?? false;
    if (this.#onlyInCompound.some(isSet)) return false;
    return !this.#needsAffix.some(isSet) || flags.some(addsNothing);
  }

  #split(flags = ""): string[] {
    return flags.slice(0, LONGEST_CELL).match(this.#flagForm) ?? [];
  }
}

/** Reads a `.dic` file: a count, then lines of `stem/FLAGS` and perhaps fields like `po:noun`. */
export function* stemRows(
  text: string,
  affixText: string | undefined,
  notes: Notes,
): Generator<Row> {
  const affixes = new Affixes(affixText ?? "");
  if (affixText === undefined && text.includes("/"))
    notes.add("It has no .aff file beside it, so stems that are not words may be kept.");
  // Once a stem is forbidden, a later line does not make it a word.
  const forbidden = new Set<string>();
  const lines = contentLines(text);
  lines.next();
  for (const { text: line, place } of lines) {
    const quoted = /^"(.+?)"/.exec(line);
    const written = quoted?.[0] ?? line.split(/(?<!\\)\/|\t| \w\w:/, 1)[0];
    const stem = (quoted?.[1] ?? written).replaceAll("\\/", "/");
    const flags = affixes.flagsIn(/^\/(\S+)/.exec(line.slice(written.length))?.[1]);
    if (affixes.isForbidden(flags)) forbidden.add(stem);
    if (!forbidden.has(stem) && affixes.standsAlone(stem, flags)) yield { cells: [stem], place };
    else notes.skip("a flag that marks a non-word", place, stem);
  }
}
