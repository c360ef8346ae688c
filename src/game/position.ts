import { codePointLength } from "../system/text.js";
import { NO_LETTER } from "../words/alphabet.js";
import type { Shape } from "../words/shape.js";
import { normalize } from "../words/spelling.js";

/** A guess as the rules see it: a letter's number, or a word that is named. */
export type Move = number | string;

export type Refusal = "illegal" | "repeated";

/**
 * A game after some guesses, and the rules that lead to the next position. It is immutable.
 * `exampleWord` is the id of a word that fits every answer so far, which need not be the secret.
 */
export class Position {
  // Not a #field: those give every construction an initialiser to call, and positions are many.
  private guessedText: string | undefined = undefined;

  protected constructor(
    readonly shape: Shape,
    readonly exampleWord: number,
    readonly previous: Position | undefined,
    /** The last guess, or `NO_LETTER` if that named a word. */
    readonly letter: number,
    readonly turns: number,
    readonly hits: number,
    readonly livesLeft: number,
    /** The guesses among the first 32 letters; later letters are looked up turn by turn. */
    readonly guessedBits: number,
  ) {}

  static opening(shape: Shape, exampleWord: number, lives: number): Position {
    return new Position(shape, exampleWord, undefined, NO_LETTER, 0, 0, lives, 0);
  }

  /** The position after a legal guess, answered as the word `exampleWord` answers it. */
  after(letter: number, exampleWord: number = this.exampleWord): Position {
    const hit = this.shape.holds(exampleWord, letter) ? 1 : 0;
    return new Position(
      this.shape,
      exampleWord,
      this,
      letter,
      this.turns + 1,
      this.hits + hit,
      this.livesLeft - 1 + hit,
      letter < 32 ? this.guessedBits | (1 << letter) : this.guessedBits,
    );
  }

  /** As `after`, for either kind of move. */
  afterMove(move: Move, exampleWord: number = this.exampleWord): Position {
    return typeof move === "number"
      ? this.after(move, exampleWord)
      : new PositionAfterWord(this, move, exampleWord);
  }

  afterAll(moves: Iterable<Move>): Position {
    let position: Position = this;
    for (const move of moves) position = position.afterMove(move);
    return position;
  }

  /** The one step of every game: the position that a guess leads to, or why it is refused. */
  play(guess: unknown, wordGuesses: boolean): Position | Refusal {
    const letter = this.shape.alphabet.read(guess);
    if (letter !== NO_LETTER) return this.hasGuessed(letter) ? "repeated" : this.after(letter);
    return wordGuesses && typeof guess === "string" ? this.name(guess) : "illegal";
  }

  private name(guess: string): Position | Refusal {
    const { alphabet, length } = this.shape;
    const word = normalize(guess, alphabet.spelling);
    if (length === 1 || codePointLength(word) !== length) return "illegal";
    return this.namedWords.includes(word) ? "repeated" : this.afterMove(word);
  }

  /** The move for a guess from a game's record, which is known to be legal. */
  moveOf(guess: string): Move {
    return codePointLength(guess) > 1 ? guess : this.shape.alphabet.numberOf(guess);
  }

  hasGuessed(letter: number): boolean {
    if (letter < 32) return ((this.guessedBits >>> letter) & 1) === 1;
    return this.letter === letter || (this.previous?.hasGuessed(letter) ?? false);
  }

  get isWon(): boolean {
    return this.hits === this.shape.distinctLetters(this.exampleWord);
  }

  get isOver(): boolean {
    return this.livesLeft === 0 || this.isWon;
  }

  get misses(): number {
    return this.turns - this.hits;
  }

  get wasHit(): boolean {
    return this.hits > (this.previous?.hits ?? 0);
  }

  get lastMove(): Move {
    return this.letter;
  }

  get lastGuess(): string {
    return typeof this.lastMove === "string" ? this.lastMove : this.lastLetter;
  }

  private get lastLetter(): string {
    return this.letter === NO_LETTER ? "" : this.shape.alphabet.letters[this.letter];
  }

  get word(): string {
    return this.shape.word(this.exampleWord);
  }

  get pattern(): string {
    return this.shape.show(this.exampleWord, (letter) => this.hasGuessed(letter));
  }

  get guessed(): string {
    this.guessedText ??= this.previous ? this.previous.guessed + this.lastLetter : "";
    return this.guessedText;
  }

  get missed(): string {
    if (this.previous === undefined) return "";
    return this.wasHit ? this.previous.missed : this.previous.missed + this.lastLetter;
  }

  /** The whole words guessed. While the game goes on, all of them are wrong. */
  get namedWords(): string[] {
    return this.previous?.namedWords ?? [];
  }

  /** Equal for positions that the same guesses lead to in any order. */
  get key(): string {
    return [this.pattern, [...this.missed].sort().join(""), ...this.namedWords.sort()].join("\n");
  }

  /** The moves, in the order played. */
  get path(): Move[] {
    return this.previous ? [...this.previous.path, this.lastMove] : [];
  }

  /** Writes `path` into `bytes`, starting at `at`, with `NO_LETTER` for each of `namedWords`. */
  writePath(bytes: Uint8Array, at: number): void {
    for (let past: Position = this; past.previous; past = past.previous) {
      bytes[at + past.turns - 1] = past.letter;
    }
  }
}

/** The position after a whole-word guess. It is a subclass so that letter guesses stay fast. */
class PositionAfterWord extends Position {
  constructor(
    before: Position,
    private readonly named: string,
    exampleWord: number,
  ) {
    const { shape, turns, hits, livesLeft, guessedBits } = before;
    const hit = shape.word(exampleWord) === named ? 1 : 0;
    super(
      shape,
      exampleWord,
      before,
      NO_LETTER,
      turns + 1,
      hits + hit,
      livesLeft - 1 + hit,
      guessedBits,
    );
  }

  override get isWon(): boolean {
    return this.wasHit;
  }

  override get pattern(): string {
    return this.wasHit ? this.named : super.pattern;
  }

  override get lastMove(): Move {
    return this.named;
  }

  override get namedWords(): string[] {
    return [...super.namedWords, this.named];
  }
}
