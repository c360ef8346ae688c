import type { Guesser, View } from "hangman-arena";

/** Enough for a long game, with some moves asked for again. */
const REQUESTS_A_GAME = 16;

/**
 * Delays a new game until the budget can pay for it and for those in progress, or until none is in
 * progress. The tokens spent on a game are wasted if the budget runs out before it ends.
 */
export class BudgetLimiter implements Guesser {
  readonly #waiting: (() => void)[] = [];
  #gamesInProgress = 0;

  constructor(
    private readonly guesser: Guesser,
    private readonly requestsLeft: () => number,
  ) {}

  async guess(view: View): Promise<string> {
    if (view.guessed === "" && view.missedWords.length === 0) {
      await new Promise<void>((begin) => {
        this.#waiting.push(begin);
        this.#admitSoon();
      });
    } else {
      this.#gamesInProgress++;
    }
    try {
      return await this.guesser.guess(view);
    } finally {
      this.#gamesInProgress--;
      this.#admitSoon();
    }
  }

  /** Not at once: a game that has its guess has yet to ask for the next. */
  #admitSoon(): void {
    const hasRoom = (): boolean =>
      this.#gamesInProgress === 0 ||
      this.requestsLeft() >= (this.#gamesInProgress + 1) * REQUESTS_A_GAME;
    setImmediate(() => {
      for (; this.#waiting.length > 0 && hasRoom(); this.#gamesInProgress++)
        this.#waiting.shift()?.();
    });
  }
}
