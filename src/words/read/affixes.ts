// What the flags after a Hunspell stem say about whether it is a word.
import { LONGEST_LINE } from "./decorations.js";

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
export class Affixes {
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
    return flags.slice(0, LONGEST_LINE).match(this.#flagForm) ?? [];
  }
}
