import { blankClue } from "../embed/clue.js";
import { afterTyping, fieldsOf, type GameFields, type Mistake, openingFor } from "../embed/game.js";
import type { Guessing } from "../embed/mistakes.js";
import type { WrittenForms } from "../embed/written-forms.js";
import { CandidateTree } from "../game/candidates.js";
import { playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import { formatNumber, printable } from "../system/text.js";
import { type Alphabet, isOneLetter } from "../words/alphabet.js";
import type { WordDetails } from "../words/details.js";
import { normalize } from "../words/spelling.js";
import type { Coach } from "./coach.js";
import { dodge } from "./evil.js";
import type { Frontend } from "./frontend.js";
import type { RoundSetup } from "./secret-picker.js";

/** How many words each side has found. */
export interface Score {
  played: number;
  wins: number;
  rivalWins: number;
}

/** What the rounds of a session share. */
export interface RoundContext {
  readonly lives: number;
  readonly isEvil: boolean;
  readonly coach: Coach;
  readonly writtenForms: WrittenForms;
  readonly detailsOf: (word: string) => readonly WordDetails[];
  /** The letters that may be guessed, and those of them that may be offered. */
  readonly alphabet: Alphabet;
  readonly letters: readonly string[];
  readonly score: Score;
  /** The doubts about the list, which have been printed. */
  readonly notes: readonly string[];
  /** The strategy of `--vs`, which plays each word after the person. */
  readonly rival?: { readonly name: string; play(word: string): Promise<GameRecord> };
}

/** One word that a person guesses, and what a frontend may show of it. */
export class Round {
  /** The words that are still possible. The first answers the guesses. */
  words: readonly string[];
  /** Each guess as it was played, and how many words were possible after it. */
  readonly turns: { guess: string; hit: boolean; possible: number }[] = [];
  rivalGame: GameRecord | undefined;
  #position: Position;

  constructor(
    readonly setup: RoundSetup,
    readonly context: RoundContext,
  ) {
    this.words = setup.words;
    this.#position = this.#positionWith(this.secret);
  }

  get game(): GameFields {
    return fieldsOf(this.#position, this.context.writtenForms.written(this.secret));
  }

  get alphabet(): Alphabet {
    return this.context.alphabet;
  }

  /** A guess is judged by the word that would answer it. */
  get guessing(): Guessing {
    const mistakeIn = (typed: string): Mistake | undefined => {
      const next = this.#after(typed);
      return typeof next === "string" ? next : undefined;
    };
    return { game: { pattern: this.#position.pattern, mistakeIn }, alphabet: this.alphabet };
  }

  get secret(): string {
    return this.words[0];
  }

  get isOver(): boolean {
    return this.#position.isOver;
  }

  /** The secret, as it is to be shown. */
  get word(): string {
    return this.context.writtenForms.show(this.secret, this.secret);
  }

  get display(): string {
    const { isEvil, writtenForms } = this.context;
    // The word may still change, and an accent that it had shown might change with it.
    return isEvil && !this.isOver ? writtenForms.show(this.game.pattern) : this.game.display;
  }

  /** During the round it hides the secret, and no clue fits a word that may change. */
  get clue(): string | undefined {
    const { isEvil, detailsOf } = this.context;
    const { clue } = detailsOf(this.secret).find((it) => it.category === this.setup.category) ?? {};
    if (!clue || this.isOver) return clue;
    return isEvil ? undefined : this.withoutSecret(clue);
  }

  /** During the round it hides the secret too, unless that may change. */
  get category(): string | undefined {
    const { category } = this.setup;
    return !category || this.isOver || this.context.isEvil
      ? category
      : this.withoutSecret(category);
  }

  withoutSecret(text: string): string {
    return blankClue(text, this.context.writtenForms.written(this.secret), this.alphabet.spelling);
  }

  /** Whether the last guess hit, and its letter, unless it named a word. */
  get answer(): { hit: boolean; letter: string | undefined } {
    const { guess = "", hit = false } = this.turns.at(-1) ?? {};
    return { hit, letter: isOneLetter(guess) ? this.context.writtenForms.show(guess) : undefined };
  }

  /** The guesses that were answered with a choice of words, and how many words each left. */
  get dodgeLines(): string[] {
    const dodges = this.turns
      .filter((_, at) => (this.turns[at - 1]?.possible ?? this.setup.words.length) > 1)
      .map(({ guess, possible }) => `${this.#shown(guess)} ${formatNumber(possible)}`);
    return dodges.length > 0
      ? [`Words still possible after each dodge: ${dodges.join(", ")}.`]
      : [];
  }

  get rivalLines(): string[] {
    const game = this.rivalGame;
    if (!game) return [];
    const guesses = everyGuess(game).map((guess) => this.#shown(guess));
    return [
      describeGame({ ...game, word: this.word }),
      `Its guesses: ${guesses.join(" ") || "none"}`,
    ];
  }

  /** Plays a guess in which there is no mistake. */
  guess(typed: string): void {
    const guess = normalize(typed, this.alphabet.spelling);
    this.words = this.#wordsAfter(typed);
    this.#position = afterTyping(this.#positionWith(this.secret), typed) as Position;
    const hit = this.#position.wasHit;
    const isWord = !isOneLetter(guess);
    if (isWord && !hit) this.context.writtenForms.learnIfNew(typed);
    this.turns.push({
      guess: isWord && hit ? this.secret : guess,
      hit,
      possible: this.words.length,
    });
  }

  /** The person plays the word, and then the rival. */
  async play(frontend: Frontend): Promise<void> {
    const { score, rival } = this.context;
    frontend.startRound(this);
    await this.#playOut(frontend);
    score.played++;
    if (this.game.status === "won") score.wins++;
    frontend.endRound(this);
    if (!rival) return;
    frontend.showWait(`${printable(rival.name)} is thinking`);
    this.rivalGame = await rival.play(this.secret);
    if (this.rivalGame.outcome === "won") score.rivalWins++;
  }

  #wordsAfter(typed: string): readonly string[] {
    const { spelling } = this.alphabet;
    return dodge(this.words, normalize(typed, spelling), spelling);
  }

  /** The round so far, as this word would have answered it. */
  #positionWith(secret: string): Position {
    const { lives, alphabet } = this.context;
    let position = openingFor(secret, lives, alphabet.spelling, alphabet.letters);
    for (const { guess } of this.turns) position = position.afterMove(position.moveOf(guess));
    return position;
  }

  #after(typed: string): Position | Mistake {
    return afterTyping(this.#positionWith(this.#wordsAfter(typed)[0]), typed);
  }

  /** The person is the guesser of the loop that bots play in, and is asked again after a mistake. */
  async #playOut(frontend: Frontend): Promise<void> {
    let typed = "";
    const { forfeit } = await playOut(this.#position, {
      guesser: {
        guess: async () => {
          typed = await frontend.askGuess(this);
          return (this.#after(typed) as Position).lastGuess;
        },
      },
      answerer: async () => {
        this.guess(typed);
        frontend.showAnswer(this);
        return this.#position;
      },
      candidates: new CandidateTree(),
      wordGuesses: true,
    });
    // A person's guesses are all legal, so this is a failure of the program.
    if (forfeit) throw new Error(forfeit.error);
  }

  #shown(guess: string): string {
    return printable((isOneLetter(guess) ? "" : "!") + this.context.writtenForms.show(guess));
  }
}
