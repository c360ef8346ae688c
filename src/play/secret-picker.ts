import { type Answerer, honestAnswerer } from "../game/loop.js";
import { Position } from "../game/position.js";
import { type Random, shuffled } from "../system/random.js";
import { wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { evilAnswerer } from "./evil.js";

export interface RoundSetup {
  readonly opening: Position;
  readonly isEvil: boolean;
  /** Each game needs its own, as the evil one remembers its answers. */
  readonly newAnswerer: () => Answerer;
}

export interface PickerOptions {
  readonly index: WordIndex;
  /** The ids of the first rounds' secrets. */
  readonly chosen: readonly number[];
  /** The word ids from which later ones are drawn. */
  readonly pool: Int32Array;
  readonly random: Random;
  readonly lives: number;
  readonly isEvil: boolean;
  /** A further test for a drawn word. */
  readonly isSuitable?: (wordId: number) => Promise<boolean>;
}

/** Hands out the secrets of one session, drawing none twice. */
export class SecretPicker {
  readonly #options: PickerOptions;
  readonly #chosen: number[];
  readonly #order: number[];
  readonly #used = new Set<number>();

  constructor(options: PickerOptions) {
    this.#options = options;
    this.#chosen = [...options.chosen];
    this.#order = [...shuffled(options.pool, options.random)];
  }

  /** The next round, unless the words have run out. */
  async pick(): Promise<RoundSetup | undefined> {
    const { index, lives, isEvil } = this.#options;
    const wordId = this.#chosen.shift() ?? (await this.#draw());
    if (wordId === undefined) return undefined;
    const shape = index.shapeOf(wordId);
    const opening = Position.opening(shape, wordId, lives);
    if (!isEvil) return { opening, isEvil, newAnswerer: () => honestAnswerer };
    const alike = this.#order.filter(
      (other) => other >= shape.first && other < shape.end && !this.#used.has(other),
    );
    return {
      opening,
      isEvil,
      newAnswerer: () => evilAnswerer(wordGroup(shape, Int32Array.from(alike))),
    };
  }

  /** Call with the word that a round turned out to have. */
  markUsed(wordId: number): void {
    this.#used.add(wordId);
  }

  async #draw(): Promise<number | undefined> {
    for (const wordId of this.#order) {
      if (this.#used.has(wordId)) continue;
      if ((await this.#options.isSuitable?.(wordId)) ?? true) return wordId;
      this.markUsed(wordId);
    }
    return undefined;
  }
}
