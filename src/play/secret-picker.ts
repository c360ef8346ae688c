import type { WordDetails } from "../words/details.js";
import { openingOf } from "../words/spelling.js";

export interface RoundSetup {
  /** The words that the secret may be. There is one, unless the program dodges. */
  readonly words: readonly string[];
  readonly category?: string;
}

interface PickerOptions {
  /** The first rounds' secrets. The picker takes them out as it goes. */
  readonly given: string[];
  /** The words from which later secrets are drawn, shuffled. */
  readonly order: readonly string[];
  readonly isEvil: boolean;
  /** What is shown with a word, once for each category that it is in. */
  readonly detailsOf: (word: string) => readonly WordDetails[];
  /** A further test for a drawn word. */
  readonly isSuitable?: (word: string) => Promise<boolean>;
}

/** Hands out the secrets of one session, drawing none twice. */
export class SecretPicker {
  readonly #used = new Set<string>();

  constructor(private readonly options: PickerOptions) {}

  /** The next round, unless the words have run out. */
  async pick(): Promise<RoundSetup | undefined> {
    const { given, order, isEvil, detailsOf } = this.options;
    const word = given.shift() ?? (await this.#draw());
    if (word === undefined) return undefined;
    const category = detailsOf(word)[0]?.category;
    if (!isEvil) return { words: [word], category };
    const opening = openingOf(word);
    // The category must stay true of whichever word it dodges to.
    const isInCategory = (other: string): boolean =>
      category === undefined || detailsOf(other).some((details) => details.category === category);
    const words = order.filter(
      (other) => openingOf(other) === opening && !this.#used.has(other) && isInCategory(other),
    );
    return { words, category };
  }

  /** Call with the word that a round turned out to have. */
  markUsed(word: string): void {
    this.#used.add(word);
  }

  async #draw(): Promise<string | undefined> {
    for (const word of this.options.order) {
      if (this.#used.has(word)) continue;
      if ((await this.options.isSuitable?.(word)) ?? true) return word;
      this.markUsed(word);
    }
    return undefined;
  }
}
