import { BLANK, hasLetter, type Spelling } from "../words/spelling.js";
import { withoutAccents } from "./game.js";
import { charactersOf } from "./written-forms.js";

/** A word of this many characters gives a phrase away, and is seldom inside another by chance. */
const LONG = 4;
/** A letter that continues a word. These scripts put no space between words, or before a particle. */
const JOINING =
  /(?![\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}\p{sc=Mymr}])\p{L}/u;

const joins = (character: string | undefined): boolean => JOINING.test(character ?? "");

/** The secret, and the long words of a phrase. If it has none, as in "la mer", its longest. */
function giveaways(secret: string): string[][] {
  const words = (secret.match(/[\p{L}\p{M}]+/gu) ?? []).map(charactersOf);
  const least = Math.min(LONG, Math.max(...words.map(({ length }) => length)));
  return [charactersOf(secret), ...words.filter(({ length }) => length >= least)];
}

/** Where `wanted` ends, if it is spelt by whole keys from `start` on. */
function endOf(wanted: string, keys: readonly string[], start: number): number | undefined {
  let found = "";
  for (let at = start; at < keys.length && wanted.startsWith(found); at++) {
    found += keys[at];
    if (found === wanted) return at + 1;
  }
  return undefined;
}

/** The clue with blanks for its secret, which is given as it is written. Case and accents do not matter. */
export function blankClue(clue: string, secret: string, spelling: Spelling = {}): string {
  // By way of upper case, ς is σ and ı is i in any locale.
  const keyOf = (character: string): string =>
    withoutAccents(character, spelling).toUpperCase() || " ";
  const characters = charactersOf(clue);
  const keys = characters.map(keyOf);
  const isHidden = characters.map(() => false);
  for (const word of giveaways(secret.trim())) {
    const wanted = word.map(keyOf).join("");
    for (const start of keys.keys()) {
      const end = endOf(wanted, keys, start);
      if (end === undefined) continue;
      // "cat" is hidden in "cats" but not in "scatter", and "a" only where it stands alone.
      const isChance =
        (word.length < LONG && joins(characters[start - 1])) ||
        (word.length < LONG - 1 && joins(characters[end]));
      if (!isChance) isHidden.fill(true, start, end);
    }
  }
  return characters.map((it, at) => (isHidden[at] && hasLetter(it) ? BLANK : it)).join("");
}
