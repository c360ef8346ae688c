import type { Guesser, View } from "hangman-arena";

/** Enough for a long game, with some moves asked for again. */
const REQUESTS_A_GAME = 16;

/**
 * Holds back a new game until the budget has room for it and for those going on, or none is. What a
 * game has cost is lost if the budget ends before it does.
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
