import { type Answerer, honestAnswerer } from "../game/loop.js";
import { Position } from "../game/position.js";
import type { WordDetails } from "../words/details.js";
import { wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { evilAnswerer } from "./evil.js";

export interface RoundSetup extends WordDetails {
  readonly opening: Position;
  readonly isEvil: boolean;
  /** Each game needs its own, as the evil one remembers its answers. */
  readonly newAnswerer: () => Answerer;
}

interface PickerOptions {
  readonly index: WordIndex;
  /** The first rounds' secrets. The picker takes them out as it goes. */
  readonly given: number[];
  /** The words from which later secrets are drawn, shuffled. */
  readonly order: readonly number[];
  readonly lives: number;
  readonly isEvil: boolean;
  /** What is shown with a word, once for each category that it is in. */
  readonly detailsOf: (wordId: number) => readonly WordDetails[];
  /** A further test for a drawn word. */
  readonly isSuitable?: (wordId: number) => Promise<boolean>;
}

/** Hands out the secrets of one session, drawing none twice. */
export class SecretPicker {
  readonly #used = new Set<number>();

  constructor(private readonly options: PickerOptions) {}

  /** The next round, unless the words have run out. */
  async pick(): Promise<RoundSetup | undefined> {
    const { index, given, order, lives, isEvil, detailsOf } = this.options;
    const wordId = given.shift() ?? (await this.#draw());
    if (wordId === undefined) return undefined;
    const shape = index.shapeOf(wordId);
    const opening = Position.opening(shape, wordId, lives);
    const { category, clue } = detailsOf(wordId)[0] ?? {};
    if (!isEvil) return { opening, isEvil, category, clue, newAnswerer: () => honestAnswerer };
    // The category must stay true of whichever word it dodges to. No clue could.
    const isInCategory = (other: number): boolean =>
      category === undefined || detailsOf(other).some((details) => details.category === category);
    const alike = order.filter(
      (other) =>
        other >= shape.first && other < shape.end && !this.#used.has(other) && isInCategory(other),
    );
    const newAnswerer = (): Answerer => evilAnswerer(wordGroup(shape, Int32Array.from(alike)));
    return { opening, isEvil, category, newAnswerer };
  }

  /** Call with the word that a round turned out to have. */
  markUsed(wordId: number): void {
    this.#used.add(wordId);
  }

  async #draw(): Promise<number | undefined> {
    for (const wordId of this.options.order) {
      if (this.#used.has(wordId)) continue;
      if ((await this.options.isSuitable?.(wordId)) ?? true) return wordId;
      this.markUsed(wordId);
    }
    return undefined;
  }
}
