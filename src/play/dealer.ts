import { honestKnower } from "../game/loop.js";
import { Position } from "../game/position.js";
import { type Random, shuffled } from "../system/random.js";
import { familyOf } from "../words/family.js";
import type { WordIndex } from "../words/word-index.js";
import { evilKnower } from "./evil.js";
import type { Deal } from "./round.js";

export interface Dealing {
  readonly index: WordIndex;
  /** The slots of the first rounds' secrets. */
  readonly chosen: readonly number[];
  /** The slots from which later ones are drawn. */
  readonly pool: Int32Array;
  readonly random: Random;
  readonly lives: number;
  readonly isEvil: boolean;
  /** A further test for a drawn word. */
  readonly suits?: (slot: number) => Promise<boolean>;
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
    const slot = this.#chosen.shift() ?? (await this.#draw());
    if (slot === undefined) return undefined;
    const shape = index.shapeOf(slot);
    const opening = Position.opening(shape, slot, lives);
    if (!isEvil) return { opening, isEvil, newKnower: () => honestKnower };
    const alike = this.#order.filter(
      (other) => other >= shape.first && other < shape.end && !this.#spent.has(other),
    );
    return {
      opening,
      isEvil,
      newKnower: () => evilKnower(familyOf(shape, Int32Array.from(alike))),
    };
  }

  /** Call with the word that a round turned out to have. */
  retire(slot: number): void {
    this.#spent.add(slot);
  }

  async #draw(): Promise<number | undefined> {
    for (const slot of this.#order) {
      if (this.#spent.has(slot)) continue;
      if ((await this.#dealing.suits?.(slot)) ?? true) return slot;
      this.retire(slot);
    }
    return undefined;
  }
}
