import { type Move, Position } from "../game/position.js";
import { badOption } from "../system/errors.js";
import { Alphabet, completeAlphabet, isOneLetter, NO_LETTER } from "../words/alphabet.js";
import { shapeOfOneWord } from "../words/pack.js";
import { isLetter, whyUnplayable } from "../words/spelling.js";
import { asPlayed, checkLives, checkOptionNames, describeValue } from "./options.js";

export interface CreateGameOptions {
  /** The secret: a word or a phrase, in any letter case and any script. */
  readonly word: string;
  /** From 1 to 255. Default: 6. */
  readonly lives?: number;
}

export type GuessResult = "hit" | "miss" | "repeated" | "invalid";

/** A game to step through. It holds only what the player may see, so it is safe to log or send. */
export interface Game {
  /** The word so far, in lower case, with `_` for each hidden letter: `"t_a_"`. */
  readonly pattern: string;
  /** Every letter guessed, in the order played. */
  readonly guessed: string;
  /** The letters that missed, in the order played. */
  readonly missed: string;
  /** The wrong words named, in the order played. */
  readonly missedWords: readonly string[];
  readonly livesLeft: number;
  readonly status: "playing" | "won" | "lost";
  /** Plays a letter or the whole word. Only a miss costs a life. Once it is over, all is invalid. */
  guess(text: string): GuessResult;
}

function checkSecret(text: unknown): string {
  if (typeof text !== "string") throw badOption(`word takes text, not ${describeValue(text)}.`);
  const word = asPlayed(text);
  const flaw = whyUnplayable(word);
  if (flaw) throw badOption(`The word cannot be played, as it has ${flaw}. Give another word.`);
  return word;
}

/**
 * The move that a player's text makes, or `NO_LETTER`. A letter outside the word's alphabet must
 * miss, or guessing would tell what that alphabet is for free. So it is played as a wrong word.
 */
function readMove(text: unknown, position: Position): Move {
  if (typeof text !== "string") return NO_LETTER;
  const guess = asPlayed(text);
  if (whyUnplayable(guess)) return NO_LETTER;
  const move = position.read(guess, true);
  return move === NO_LETTER && isOneLetter(guess) ? guess : move;
}

function visibleState(position: Position): Omit<Game, "guess"> {
  const { pattern, path, shape, livesLeft, isOver, isWon } = position;
  const guesses = path.map((move) =>
    typeof move === "number" ? shape.alphabet.letters[move] : move,
  );
  const letters = guesses.filter(isOneLetter);
  return {
    pattern,
    guessed: letters.join(""),
    missed: letters.filter((letter) => !pattern.includes(letter)).join(""),
    missedWords: guesses.filter((guess) => !isOneLetter(guess) && guess !== pattern),
    livesLeft,
    status: isOver ? (isWon ? "won" : "lost") : "playing",
  };
}

/** Starts a game that a program steps through, one guess at a time. */
export function createGame(options: CreateGameOptions): Game {
  checkOptionNames("createGame", options, ["word", "lives"]);
  const word = checkSecret(options.word);
  const alphabet = new Alphabet(completeAlphabet(new Set(Array.from(word).filter(isLetter))));
  // The secret is in no field of the game, not even a private one, which a browser's console shows.
  let position = Position.opening(shapeOfOneWord(word, alphabet), 0, checkLives(options.lives));
  const game = visibleState(position);

  function guess(text: string): GuessResult {
    if (position.isOver) return "invalid";
    const move = readMove(text, position);
    const refusal = position.refusal(move);
    if (refusal) return refusal === "illegal" ? "invalid" : refusal;
    position = position.afterMove(move);
    Object.assign(game, visibleState(position));
    return position.wasHit ? "hit" : "miss";
  }

  // Like a class's method, it is not enumerable, so the game can be posted to a Web Worker.
  return Object.defineProperty(game as Game, "guess", { value: guess });
}
