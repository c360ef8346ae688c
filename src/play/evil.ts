import { withoutAccents } from "../embed/game.js";
import { isOneLetter } from "../words/alphabet.js";
import type { Spelling } from "../words/spelling.js";

/** The words unlike the one named, unless there are none. */
function dodgeWord(words: readonly string[], named: string, spelling: Spelling): readonly string[] {
  const bare = withoutAccents(named, spelling);
  const others = words.filter((word) => withoutAccents(word, spelling) !== bare);
  if (others.length > 0) return others;
  return words.includes(named) ? [named] : words;
}

/** The largest group of words that answer a guess alike. The miss comes first, so it wins a tie. */
export function dodge(
  words: readonly string[],
  guess: string,
  spelling: Spelling,
): readonly string[] {
  if (!isOneLetter(guess)) return dodgeWord(words, guess, spelling);
  const groups = new Map<string, string[]>([["", []]]);
  for (const word of words) {
    const places = Array.from(word, (held, at) => (held === guess ? `${at} ` : "")).join("");
    if (!groups.get(places)?.push(word)) groups.set(places, [word]);
  }
  return [...groups.values()].reduce((most, group) => (group.length > most.length ? group : most));
}
