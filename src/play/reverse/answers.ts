// Reads what a person says about their word.
import type { Move, Position } from "../../game/position.js";
import { codePointLength, pluralize, quote } from "../../system/text.js";
import { MAX_WORD_LENGTH } from "../../words/limits.js";
import {
  BLANK,
  hasLetter,
  isLetter,
  normalize,
  type Spelling,
  whyUnplayable,
} from "../../words/spelling.js";
import { OTHER_BLANKS, readPattern } from "../typed-pattern.js";

/** The word so far, or else why the answer is impossible. */
export type Answer = { readonly pattern: string } | { readonly problem: string };

const NUMBERS = /^[\s,]*\d[\d\s,]*$/;
const MISS = /^(no?)?$/i;
const YES = /^y(es)?$/i;
export const UNDO = /^u(ndo)?$/i;

const numbersIn = (typed: string): number[] => (typed.match(/\d+/g) ?? []).map(Number);

/** Takes a length, the lengths of a phrase's words, or the blanks themselves. */
export function readOpening(typed: string, spelling: Spelling): Answer {
  const lengths = NUMBERS.test(typed) ? numbersIn(typed) : undefined;
  const pattern =
    lengths?.map((length) => BLANK.repeat(Math.min(length, MAX_WORD_LENGTH + 1))).join(" ") ??
    readPattern(typed, spelling);
  if (lengths?.includes(0)) return { problem: "A word has at least one letter." };
  if (hasLetter(pattern) || !pattern.includes(BLANK))
    return {
      problem:
        "Keep the letters to yourself. Type a length such as 5, or blanks such as ___ _____.",
    };
  const flaw = whyUnplayable(pattern.replaceAll(BLANK, "a"));
  return flaw ? { problem: `I cannot play a word that has ${flaw}.` } : { pattern };
}

function alreadyHolds(place: number, held: string): Answer {
  const remedy = isLetter(held) ? "If that is wrong, type undo." : "That counts as a place too.";
  return {
    problem: `Place ${place} already holds ${held === " " ? "a space" : quote(held)}. ${remedy}`,
  };
}

function readPlaces(typed: string, before: string, letter: string): Answer {
  const shown = Array.from(before);
  const places = numbersIn(typed);
  for (const place of places) {
    const held = shown[place - 1];
    if (held === undefined)
      return {
        problem: `There is no place ${place}. Give places from 1 to ${shown.length}, with spaces between them.`,
      };
    if (held !== BLANK) return alreadyHolds(place, held);
  }
  return { pattern: shown.map((held, at) => (places.includes(at + 1) ? letter : held)).join("") };
}

/** Spaces do not count, as people put them between the places too. */
function readWordSoFar(typed: string, before: string, letter: string): Answer {
  const given = Array.from(typed.replaceAll(" ", ""));
  const wanted = codePointLength(before.replaceAll(" ", ""));
  if (given.length !== wanted) {
    const example = `Type the places of "${letter}", such as 2 5, or the word so far, or no.`;
    const isPattern = typed.includes(BLANK);
    const counts = `That has ${pluralize(given.length, "place")}, and your word has ${wanted}.`;
    return { problem: isPattern ? `${counts} ${example}` : example };
  }
  const shown = Array.from(before);
  for (const [at, held] of shown.entries()) {
    const now = held === " " ? held : (given.shift() ?? "");
    if (now === held || (held === BLANK && now.match(OTHER_BLANKS))) continue;
    if (held !== BLANK) return alreadyHolds(at + 1, held);
    if (now !== letter)
      return {
        problem: `I asked about "${letter}", not ${quote(now)}. Leave the other letters as _, or type undo.`,
      };
    shown[at] = letter;
  }
  return { pattern: shown.join("") };
}

/** The pattern that a word shows after some letters have been guessed. */
function patternOf(word: string, guessed: string): string {
  return Array.from(word, (held) =>
    isLetter(held) && !guessed.includes(held) ? BLANK : held,
  ).join("");
}

function readVerdict(typed: string, { pattern, guessed }: Position, word: string): Answer {
  if (MISS.test(typed)) return { pattern };
  if (!YES.test(typed) && typed !== word) return { problem: "Type yes or no." };
  return patternOf(word, guessed) === pattern
    ? { pattern: word }
    : { problem: `${quote(word)} does not fit your earlier answers. Type no, or undo.` };
}

/** Reads the answer to a guess. `undo` is a word too, so it is told apart here. */
export function readAnswer(line: string, position: Position, move: Move): Answer | "undo" {
  const { pattern, shape } = position;
  const typed = normalize(line, shape.alphabet.spelling);
  if (typeof move === "string")
    return UNDO.test(typed) ? "undo" : readVerdict(typed, position, move);
  const letter = shape.alphabet.letters[move];
  if (NUMBERS.test(typed)) return readPlaces(typed, pattern, letter);
  const asWord = readWordSoFar(typed, pattern, letter);
  if (!MISS.test(typed) && !UNDO.test(typed)) return asWord;
  if ("pattern" in asWord) {
    const other = MISS.test(typed)
      ? "press Enter for a miss"
      : `type ${typed === "u" ? "undo" : "u"} to undo`;
    return {
      problem: `${quote(typed)} could be your word. Type the places of "${letter}", or ${other}.`,
    };
  }
  return UNDO.test(typed) ? "undo" : { pattern };
}
