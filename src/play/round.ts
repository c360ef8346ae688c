import { CandidateTree } from "../game/candidates.js";
import { playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import type { StartedStrategy } from "../run/started-strategy.js";
import { codePointLength, printable } from "../system/text.js";
import type { Coach, RoundReview } from "./coach.js";
import type { Frontend } from "./frontend.js";
import type { RoundSetup } from "./secret-picker.js";
import type { WrittenForms } from "./written-forms.js";

export interface Score {
  played: number;
  wins: number;
  rivalWins: number;
}

/** What the rounds of a session share. */
export interface RoundContext {
  readonly coach: Coach;
  readonly writtenForms: WrittenForms;
  /** The letters that may be offered to the player. */
  readonly letters: readonly string[];
  readonly score: Score;
  /** The strategy of `--vs`, which plays each word after the person. */
  readonly rival?: StartedStrategy;
}

/** One word that a person guesses, and what a frontend may show of it. */
export class Round {
  position: Position;
  /** How the rival played the word, once it has. */
  rivalLines: readonly string[] = [];

  constructor(
    readonly setup: RoundSetup,
    readonly context: RoundContext,
  ) {
    this.position = setup.opening;
  }

  get word(): string {
    return this.context.writtenForms.word(this.position.word);
  }

  get pattern(): string {
    const { pattern, word, isOver } = this.position;
    // The evil answerer's word changes, and an accent that it had shown might change with it.
    return this.context.writtenForms.pattern(
      pattern,
      this.setup.isEvil && !isOver ? undefined : word,
    );
  }

  /** The last guess, unless that named a word. */
  get lastLetter(): string | undefined {
    const { lastMove, lastGuess } = this.position;
    return typeof lastMove === "number" ? this.context.writtenForms.pattern(lastGuess) : undefined;
  }

  hint(): string {
    return this.context.coach.hint(this.position);
  }

  /** A rival's misses take the place of the solver's, so that there is one number to beat. */
  review(): Promise<RoundReview | undefined> {
    const { coach, rival } = this.context;
    return coach.review(this.position, rival ? undefined : this.setup);
  }

  /** The person plays the word, and then the rival. */
  async play(frontend: Frontend): Promise<void> {
    const { score, rival } = this.context;
    frontend.startRound(this);
    await this.#playOut(frontend);
    score.played++;
    if (this.position.isWon) score.wins++;
    await frontend.endRound(this);
    if (rival) {
      frontend.showWait(`${printable(rival.name)} is thinking`);
      const game = await rival.playOne(this.position.exampleWord);
      this.rivalLines = this.#describe(game);
      if (game.outcome === "won") score.rivalWins++;
    }
  }

  async #playOut(frontend: Frontend): Promise<void> {
    const answerer = this.setup.newAnswerer();
    let typed = "";
    const { forfeit } = await playOut(this.position, {
      guesser: {
        guess: async () => {
          typed = await frontend.askGuess(this);
          return typed;
        },
      },
      answerer: (position, move) => {
        this.position = answerer(position, move);
        if (typeof move !== "number" && !this.position.wasHit)
          this.context.writtenForms.learnGuess(typed);
        frontend.showAnswer(this);
        return this.position;
      },
      candidates: new CandidateTree(),
      wordGuesses: true,
    });
    // A person's guesses are all legal, so this is a failure of the program.
    if (forfeit) throw new Error(forfeit.error);
  }

  #describe(game: GameRecord): string[] {
    const { writtenForms } = this.context;
    const guesses = everyGuess(game).map((guess) =>
      codePointLength(guess) > 1 ? `!${writtenForms.word(guess)}` : writtenForms.pattern(guess),
    );
    return [
      describeGame({ ...game, word: writtenForms.word(game.word) }),
      `Its guesses: ${printable(guesses.join(" ")) || "none"}`,
    ];
  }
}
