// The checks of the options that createGame, createSolver, createAnalyzer and viewOf share.
import { DEFAULTS, MAX_LIVES } from "../game/rules.js";
import { badOption, messageOf } from "../system/errors.js";
import { quote } from "../system/text.js";
import { MAX_ENTRY_LENGTH } from "../words/limits.js";
import { checkLocale, normalize, type Spelling } from "../words/spelling.js";

/** Text too long to play is left as it is, since normalizing a run of marks takes quadratic time. */
export const asPlayed = (text: string, spelling: Spelling): string =>
  text.length > MAX_ENTRY_LENGTH ? text : normalize(text, spelling);

/** A value of the wrong type, as a message shows it. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  return Object(value) === value ? "an object" : messageOf(value);
}

/** Refuses any key that is not an option, since a misspelt one would silently change the game. */
export function checkOptionNames(caller: string, options: unknown, names: readonly string[]): void {
  const remedy = `The options are: ${names.join(", ")}.`;
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw badOption(
      `${caller} takes an object of options, not ${describeValue(options)}. ${remedy}`,
    );
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw badOption(`${caller} has no option ${quote(unknown)}. ${remedy}`);
}

export function checkSpelling({ locale, foldAccents = false }: Spelling): Spelling {
  if (typeof foldAccents !== "boolean")
    throw badOption(`foldAccents takes true or false, not ${describeValue(foldAccents)}.`);
  return { locale: locale ? checkLocale(locale, "locale") : undefined, foldAccents };
}

export function checkLives(given: number | undefined): number {
  const lives = given ?? DEFAULTS.lives;
  if (Number.isInteger(lives) && lives >= 1 && lives <= MAX_LIVES) return lives;
  throw badOption(
    `lives takes a whole number from 1 to ${MAX_LIVES}, not ${describeValue(lives)}.`,
  );
}
