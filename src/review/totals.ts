import { keepFirst } from "../results/tally.js";
import type { Judgement } from "./judge.js";
import type { Miss, ReplayListener, ReviewedGame } from "./replay.js";

/** A position, and the letter guessed in it, on which lost games are blamed. */
export interface BadGuess extends Judgement {
  readonly pattern: string;
  readonly missed: string;
  readonly missedWords: readonly string[];
  readonly guess: string;
  readonly lostGames: number;
  /** One of those games. Its `turn` is counted from 1. */
  readonly word: string;
  readonly trial: number;
  readonly turn: number;
  /** The command that shows the saved game; null if the run came through a pipe. */
  readonly replay: string | null;
}

/** What judging some games found. */
export interface Findings {
  readonly games: number;
  readonly forfeits: number;
  readonly lostGames: number;
  /** The lost games whose secret was not a known word. The candidates blame no guess for them. */
  readonly lostUnknown: number;
  /** The letters guessed in positions that had candidates. */
  readonly guesses: number;
  readonly deadGuesses: number;
  /** Null if no guess could be judged. */
  readonly meanRegret: number | null;
  readonly worst: readonly BadGuess[];
}

/** The games whose secret was not a known word, judged by `blend`'s estimate. */
export interface EstimatedFindings
  extends Pick<Findings, "lostGames" | "guesses" | "meanRegret" | "worst"> {
  readonly games: number;
  /** How many of them were judged. The other figures are for those alone. */
  readonly sampledGames: number;
}

export interface StrategyReview extends Findings {
  readonly strategy: string;
  /** Null if every secret was a known word. */
  readonly estimated: EstimatedFindings | null;
}

/** The command that shows a game, given its word. */
export type CommandFor = (game: ReviewedGame, word: string) => string | null;

interface Blame {
  miss: Miss;
  example: ReviewedGame;
  lostGames: number;
}

const WORST_SHOWN = 5;

const byWordAndTrial = (a: ReviewedGame, b: ReviewedGame): number =>
  a.wordId - b.wordId || a.trial - b.trial;

/** One strategy's totals. */
export class ReviewTotals implements ReplayListener {
  readonly #counts = { games: 0, forfeits: 0, lostGames: 0, lostUnknown: 0 };
  readonly #blames = new Map<string, Blame>();
  #guesses = 0;
  #deadGuesses = 0;
  #regret = 0;

  onGuess({ chance, regret }: Judgement, games: number): void {
    this.#guesses += games;
    this.#regret += games * regret;
    if (chance === 0) this.#deadGuesses += games;
  }

  onEnd(game: ReviewedGame, canBeBlamed: boolean, worstMiss: Miss | undefined): void {
    this.#counts.games++;
    if (game.outcome === "forfeit") this.#counts.forfeits++;
    if (game.outcome !== "lost") return;
    this.#counts.lostGames++;
    if (!canBeBlamed) this.#counts.lostUnknown++;
    else if (worstMiss) this.#blame(worstMiss, game);
  }

  #blame(miss: Miss, example: ReviewedGame): void {
    miss.key ??= `${miss.guess}\n${miss.position.key}`;
    const blame = this.#blames.get(miss.key) ?? { miss, example, lostGames: 0 };
    if (blame.lostGames++ === 0) this.#blames.set(miss.key, blame);
    if (byWordAndTrial(example, blame.example) < 0) Object.assign(blame, { miss, example });
  }

  findings(commandFor: CommandFor): Findings {
    const worst: Blame[] = [];
    for (const blame of this.#blames.values()) keepFirst(worst, blame, WORST_SHOWN, costlierFirst);
    return {
      ...this.#counts,
      guesses: this.#guesses,
      deadGuesses: this.#deadGuesses,
      meanRegret: this.#guesses > 0 ? this.#regret / this.#guesses : null,
      worst: worst.map((blame) => badGuessOf(blame, commandFor)),
    };
  }
}

const costlierFirst = (a: Blame, b: Blame): number =>
  b.lostGames - a.lostGames ||
  b.miss.judgement.regret - a.miss.judgement.regret ||
  byWordAndTrial(a.example, b.example);

function badGuessOf({ miss, example, lostGames }: Blame, commandFor: CommandFor): BadGuess {
  const { pattern, missed, namedWords: missedWords, turns, shape } = miss.position;
  const game = { word: shape.word(example.wordId), trial: example.trial };
  const guess = { pattern, missed, missedWords, guess: miss.guess, ...miss.judgement };
  const replay = commandFor(example, game.word);
  return { ...guess, lostGames, ...game, turn: turns + 1, replay };
}
