import { Position } from "../game/position.js";
import { badOption } from "../system/errors.js";
import { codePointLength } from "../system/text.js";
import { Alphabet, completeAlphabet, isOneLetter } from "../words/alphabet.js";
import { shapeOfOneWord } from "../words/pack.js";
import { type Spelling, whyUnplayable } from "../words/spelling.js";
import { asPlayed, checkLives, checkOptionNames, checkSpelling, describeValue } from "./options.js";
import { displayOf } from "./written-forms.js";

export interface CreateGameOptions extends Spelling {
  /** The secret: a word or a phrase, in any letter case and any script. */
  readonly word: string;
  /** From 1 to 255. Default: 6. */
  readonly lives?: number;
}

export type GuessResult = "hit" | "miss" | "repeated" | "invalid";

/** Why a guess is not played. With `accents`, it is the word but for its accents, or ß and ss. */
export type Mistake = "repeated" | "accents" | "too-long" | "too-short" | "unplayable" | "over";

/** A game to step through. It holds only what the player may see, so it is safe to log or send. */
export interface Game {
  /** The word so far, in lower case, with `_` for each hidden letter: `"t_a_"`. */
  readonly pattern: string;
  /** The pattern as the word is written, with its capitals and accents: `"Cr_m_ Br_l__"`. */
  readonly display: string;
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
  /** Why `guess` would not play this text, or undefined if it would. */
  mistakeIn(text: string): Mistake | undefined;
}

export type GameFields = Omit<Game, "guess" | "mistakeIn">;

export const missesOf = ({ missed, missedWords }: GameFields): number =>
  codePointLength(missed) + missedWords.length;

/**
 * Equal for words that differ only in what their language counts as accents, or in ß and ss.
 * English keeps no accented letter or ligature, so it serves where no language is given.
 */
export const withoutAccents = (text: string, { locale = "en" }: Spelling): string =>
  asPlayed(text, { locale, foldAccents: true }).replaceAll("ß", "ss");

/** The opening of a game. Its alphabet has the letters of the word and of `guesses`. */
export function openingFor(
  text: unknown,
  lives: number,
  spelling: Spelling,
  guesses: readonly string[] = [],
): Position {
  if (typeof text !== "string") throw badOption(`word takes text, not ${describeValue(text)}.`);
  const word = asPlayed(text, spelling);
  const flaw = whyUnplayable(word);
  if (flaw) throw badOption(`The word cannot be played, as it has ${flaw}. Give another word.`);
  const letters = [...word, ...guesses.map((guess) => asPlayed(guess, spelling))].filter(
    isOneLetter,
  );
  const alphabet = new Alphabet(completeAlphabet(new Set(letters)), spelling);
  return Position.opening(shapeOfOneWord(word, alphabet), 0, lives);
}

/** A person's guess: the position that it leads to, or the mistake, which costs nothing. */
export function afterTyping(position: Position, text: unknown): Position | Mistake {
  if (position.isOver) return "over";
  const { alphabet, length } = position.shape;
  const { spelling } = alphabet;
  const guess = typeof text === "string" ? asPlayed(text, spelling) : "";
  const isWord = !isOneLetter(guess);
  const isNear =
    isWord && withoutAccents(guess, spelling) === withoutAccents(position.word, spelling);
  if (isNear && guess !== position.word)
    return spelling.foldAccents ? afterTyping(position, position.word) : "accents";
  const excess = codePointLength(guess) - length;
  if (isWord && excess !== 0) return excess > 0 ? "too-long" : "too-short";
  if (whyUnplayable(guess)) return "unplayable";
  const next = position.play(guess, true);
  if (next !== "illegal") return next;
  // A letter outside the word's alphabet misses as a wrong word, or it would tell that alphabet for free.
  return position.namedWords.includes(guess) ? "repeated" : position.afterMove(guess);
}

/** What a player sees of a position, if its word is written so. */
export function fieldsOf(position: Position, written: string): GameFields {
  const { pattern, path, shape, livesLeft, isOver, isWon } = position;
  const guesses = path.map((move) =>
    typeof move === "number" ? shape.alphabet.letters[move] : move,
  );
  const letters = guesses.filter(isOneLetter);
  return {
    pattern,
    display: displayOf(pattern, written, shape.alphabet.spelling),
    guessed: letters.join(""),
    missed: letters.filter((letter) => !pattern.includes(letter)).join(""),
    missedWords: guesses.filter((guess) => !isOneLetter(guess) && guess !== pattern),
    livesLeft,
    status: isOver ? (isWon ? "won" : "lost") : "playing",
  };
}

/** Starts a game that a program steps through, one guess at a time. */
export function createGame(options: CreateGameOptions): Game {
  checkOptionNames("createGame", options, ["word", "lives", "locale", "foldAccents"]);
  const { word } = options;
  // The secret is in no field of the game, not even a private one, which a browser's console shows.
  let position = openingFor(word, checkLives(options.lives), checkSpelling(options));
  const game = fieldsOf(position, word);

  function guess(this: Game | undefined, text: string): GuessResult {
    const next = afterTyping(position, text);
    if (typeof next === "string") return next === "repeated" ? next : "invalid";
    position = next;
    const fields = fieldsOf(position, word);
    // A proxy of the game, such as Vue's, notices only the changes that are made through it.
    if (this?.mistakeIn === mistakeIn) Object.assign(this, fields);
    Object.assign(game, fields);
    return position.wasHit ? "hit" : "miss";
  }

  function mistakeIn(text: string): Mistake | undefined {
    const next = afterTyping(position, text);
    return typeof next === "string" ? next : undefined;
  }

  // Like a class's methods, they are not enumerable, so the game can be posted to a Web Worker.
  return Object.defineProperties(game as Game, {
    guess: { value: guess },
    mistakeIn: { value: mistakeIn },
  });
}
