import { Position, type Refusal } from "../game/position.js";
import { badOption } from "../system/errors.js";
import { Alphabet, completeAlphabet, isOneLetter } from "../words/alphabet.js";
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

export function checkSecret(text: unknown): string {
  if (typeof text !== "string") throw badOption(`word takes text, not ${describeValue(text)}.`);
  const word = asPlayed(text);
  const flaw = whyUnplayable(word);
  if (flaw) throw badOption(`The word cannot be played, as it has ${flaw}. Give another word.`);
  return word;
}

function play(position: Position, text: unknown): Position | Refusal {
  const guess = typeof text === "string" ? asPlayed(text) : "";
  if (whyUnplayable(guess)) return "illegal";
  const next = position.play(guess, true);
  if (next !== "illegal" || !isOneLetter(guess)) return next;
  // A letter outside the word's alphabet misses as a wrong word, or it would tell that alphabet for free.
  return position.namedWords.includes(guess) ? "repeated" : position.afterMove(guess);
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
    const next = play(position, text);
    if (typeof next === "string") return next === "illegal" ? "invalid" : next;
    position = next;
    Object.assign(game, visibleState(position));
    return position.wasHit ? "hit" : "miss";
  }

  // Like a class's method, it is not enumerable, so the game can be posted to a Web Worker.
  return Object.defineProperty(game as Game, "guess", { value: guess });
}
