import { honestAnswerer } from "../game/loop.js";
import { Position } from "../game/position.js";
import { type Random, shuffled } from "../system/random.js";
import { wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { evilAnswerer } from "./evil.js";
import type { Deal } from "./round.js";

export interface Dealing {
  readonly index: WordIndex;
  /** The ids of the first rounds' secrets. */
  readonly chosen: readonly number[];
  /** The word ids from which later ones are drawn. */
  readonly pool: Int32Array;
  readonly random: Random;
  readonly lives: number;
  readonly isEvil: boolean;
  /** A further test for a drawn word. */
  readonly suits?: (wordId: number) => Promise<boolean>;
}

/** Hands out the secrets of one sitting, drawing none twice. */
export class Dealer {
  readonly #dealing: Dealing;
  readonly #chosen: number[];
  readonly #order: number[];
  readonly #spent = new Set<number>();

  constructor(dealing: Dealing) {
    this.#dealing = dealing;
    this.#chosen = [...dealing.chosen];
    this.#order = [...shuffled(dealing.pool, dealing.random)];
  }

  /** The next round, unless the words have run out. */
  async deal(): Promise<Deal | undefined> {
    const { index, lives, isEvil } = this.#dealing;
    const wordId = this.#chosen.shift() ?? (await this.#draw());
    if (wordId === undefined) return undefined;
    const shape = index.shapeOf(wordId);
    const opening = Position.opening(shape, wordId, lives);
    if (!isEvil) return { opening, isEvil, newAnswerer: () => honestAnswerer };
    const alike = this.#order.filter(
      (other) => other >= shape.first && other < shape.end && !this.#spent.has(other),
    );
    return {
      opening,
      isEvil,
      newAnswerer: () => evilAnswerer(wordGroup(shape, Int32Array.from(alike))),
    };
  }

  /** Call with the word that a round turned out to have. */
  retire(wordId: number): void {
    this.#spent.add(wordId);
  }

  async #draw(): Promise<number | undefined> {
    for (const wordId of this.#order) {
      if (this.#spent.has(wordId)) continue;
      if ((await this.#dealing.suits?.(wordId)) ?? true) return wordId;
      this.retire(wordId);
    }
    return undefined;
  }
}
