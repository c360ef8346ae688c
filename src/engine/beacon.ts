import type { Position } from "../game/position.js";
import type { Whereabouts } from "../runners/runner.js";
import { MAX_LETTERS } from "../words/limits.js";

const ASKS = 0;
const WITNESS = 1;
const TRIAL = 2;
const TURNS = 3;
const FIELDS = 4;

export const BEACON_BYTES = 4 * FIELDS + MAX_LETTERS;

/** Shows other threads, through shared memory, which guess a task is waiting for. */
export class Beacon {
  readonly #fields: Uint32Array;
  readonly #path: Uint8Array;

  constructor(readonly memory: ArrayBufferLike = new SharedArrayBuffer(BEACON_BYTES)) {
    this.#fields = new Uint32Array(memory, 0, FIELDS);
    this.#path = new Uint8Array(memory, 4 * FIELDS, MAX_LETTERS);
  }

  show(position: Position, trial: number): void {
    const fields = this.#fields;
    fields[ASKS]++;
    fields[WITNESS] = position.witness;
    fields[TRIAL] = trial;
    fields[TURNS] = position.turns;
    position.writePath(this.#path, 0);
  }

  /** How many guesses the task has asked for. None means that the strategy is still starting. */
  get asks(): number {
    return Atomics.load(this.#fields, ASKS);
  }

  get whereabouts(): Whereabouts | undefined {
    if (this.asks === 0) return undefined;
    const path = Array.from(this.#path.subarray(0, this.#fields[TURNS]));
    return { witness: this.#fields[WITNESS], trial: this.#fields[TRIAL], path };
  }
}
