import type { Position } from "../../game/position.js";
import { quote } from "../../system/text.js";
import { openingOf } from "../../words/spelling.js";

/** The places of a letter, as a person would say them. */
function placesOf(letter: string, text: string): string {
  const places = Array.from(text).flatMap((held, at) => (held === letter ? [at + 1] : []));
  if (places.length === 0) return "nowhere";
  return `in ${places.length > 1 ? "places" : "place"} ${places.join(" ")}`;
}

/** The first of the answers up to this position that is not true of the word, as a sentence. */
export function firstDisagreement(word: string, position: Position): string | undefined {
  const { previous, pattern, lastMove, lastGuess, turns } = position;
  if (previous === undefined) {
    const opening = openingOf(word);
    if (opening === pattern) return undefined;
    const [said, real] = [pattern, opening].map(
      (blanks) => `${quote(blanks)} (${Array.from(blanks).length})`,
    );
    return `You began with ${said}, but ${quote(word)} is ${real}.`;
  }
  const earlier = firstDisagreement(word, previous);
  if (earlier) return earlier;
  if (typeof lastMove === "string")
    return lastMove === word
      ? `But my guess ${turns} was ${quote(word)}, and you said no.`
      : undefined;
  const [said, real] = [placesOf(lastGuess, pattern), placesOf(lastGuess, word)];
  if (said === real) return undefined;
  return `At guess ${turns} you said that ${quote(lastGuess)} is ${said}, but in ${quote(word)} it is ${real}.`;
}
