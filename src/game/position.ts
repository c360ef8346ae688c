import { NO_LETTER } from "../words/alphabet.js";
import type { Shape } from "../words/shape.js";

/**
 * A game after some guesses, and the rules that lead from one to the next. It never changes.
 * Its `witness` is a word that fits every answer so far: the secret, or any that plays alike.
 */
export class Position {
  // Not a #field: those give every construction an initialiser to call, and positions are many.
  private guessedText: string | undefined = undefined;

  private constructor(
    readonly shape: Shape,
    readonly witness: number,
    readonly previous: Position | undefined,
    /** The last guess. */
    readonly letter: number,
    readonly turns: number,
    readonly hits: number,
    readonly livesLeft: number,
    /** The guesses among the first 32 letters; later letters are looked up turn by turn. */
    readonly guessedBits: number,
  ) {}

  static opening(shape: Shape, witness: number, lives: number): Position {
    return new Position(shape, witness, undefined, NO_LETTER, 0, 0, lives, 0);
  }

  /** The position after a legal guess, answered as the word `witness` answers it. */
  after(letter: number, witness: number = this.witness): Position {
    const hit = this.shape.holds(witness, letter) ? 1 : 0;
    return new Position(
      this.shape,
      witness,
      this,
      letter,
      this.turns + 1,
      this.hits + hit,
      this.livesLeft - 1 + hit,
      letter < 32 ? this.guessedBits | (1 << letter) : this.guessedBits,
    );
  }

  afterAll(letters: Iterable<number>): Position {
    let position: Position = this;
    for (const letter of letters) position = position.after(letter);
    return position;
  }

  /** Why a guess, as `Alphabet.read` gives it, cannot be played here. */
  refusal(letter: number): "illegal" | "repeated" | undefined {
    if (letter === NO_LETTER) return "illegal";
    return this.hasGuessed(letter) ? "repeated" : undefined;
  }

  hasGuessed(letter: number): boolean {
    if (letter < 32) return ((this.guessedBits >>> letter) & 1) === 1;
    return this.letter === letter || (this.previous?.hasGuessed(letter) ?? false);
  }

  get isWon(): boolean {
    return this.hits === this.shape.distinctLetters(this.witness);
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

  get lastGuess(): string {
    return this.shape.alphabet.letters[this.letter];
  }

  get word(): string {
    return this.shape.word(this.witness);
  }

  get pattern(): string {
    return this.shape.show(this.witness, (letter) => this.hasGuessed(letter));
  }

  get guessed(): string {
    this.guessedText ??= this.previous ? this.previous.guessed + this.lastGuess : "";
    return this.guessedText;
  }

  get missed(): string {
    if (this.previous === undefined) return "";
    return this.wasHit ? this.previous.missed : this.previous.missed + this.lastGuess;
  }

  /** The letters guessed, as numbers, in the order played. */
  get path(): number[] {
    return this.previous ? [...this.previous.path, this.letter] : [];
  }

  /** Writes `path` into `bytes`, starting at `at`. */
  writePath(bytes: Uint8Array, at: number): void {
    for (let past: Position = this; past.previous; past = past.previous) {
      bytes[at + past.turns - 1] = past.letter;
    }
  }
}
