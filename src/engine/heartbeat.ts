import type { Position } from "../game/position.js";
import type { Rules } from "../game/rules.js";
import { NO_LETTER } from "../words/alphabet.js";
import { maxPathBytes } from "./result-buffer.js";
import type { AskedPosition } from "./task.js";

// The heartbeat is 32-bit fields: these for the worker, and then a row for each game slot.
const PULSE = 0;
const HAS_ANSWERED = 1;
const FREE_MS = 2;
const FIRST_ROW = 4;

const IS_WAITING = 0;
const EXAMPLE_WORD = 1;
const TRIAL = 2;
const TURNS = 3;
const NAMED_BYTES = 4;
const PATH = 5;

const rowFields = (rules: Rules): number => PATH + Math.ceil(maxPathBytes(rules) / 4);

export const heartbeatBytes = (gameSlots: number, rules: Rules): number =>
  8 * Math.ceil((FIRST_ROW + gameSlots * rowFields(rules)) / 2);

/** Shows other threads, through shared memory, which guesses a task is waiting for. */
export class Heartbeat {
  readonly #fields: Int32Array;
  readonly #rowFields: number;

  constructor(
    private readonly bytes: Buffer,
    private readonly gameSlots: number,
    private readonly rules: Rules,
  ) {
    this.#fields = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
    this.#rowFields = rowFields(rules);
  }

  /** It changes with every question and every answer. */
  get pulse(): number {
    return Atomics.load(this.#fields, PULSE);
  }

  get hasAnswered(): boolean {
    return Atomics.load(this.#fields, HAS_ANSWERED) === 1;
  }

  /** Where guesses are awaited side by side: for how long their thread has had nothing to do. */
  get freeMs(): number {
    return Atomics.load(this.#fields, FREE_MS);
  }

  addFreeMs(ms: number): void {
    this.#fields[FREE_MS] += Math.round(ms);
  }

  showQuestion(gameSlot: number, position: Position, trial: number): void {
    const fields = this.#fields;
    const row = this.#row(gameSlot);
    const pathAt = 4 * (row + PATH);
    fields[row + EXAMPLE_WORD] = position.exampleWord;
    fields[row + TRIAL] = trial;
    fields[row + TURNS] = position.turns;
    position.writePath(this.bytes, pathAt);
    if (this.rules.wordGuesses) {
      const named = position.namedWords.join("\n");
      fields[row + NAMED_BYTES] = this.bytes.write(named, pathAt + position.turns);
    }
    fields[row + IS_WAITING] = 1;
    fields[PULSE]++;
  }

  showAnswer(gameSlot: number): void {
    this.#fields[this.#row(gameSlot) + IS_WAITING] = 0;
    this.#fields[HAS_ANSWERED] = 1;
    this.#fields[PULSE]++;
  }

  /** Every position that waits for its guess. */
  get waiting(): AskedPosition[] {
    return Array.from({ length: this.gameSlots }, (_, gameSlot) => this.#row(gameSlot))
      .filter((row) => this.#fields[row + IS_WAITING] === 1)
      .map((row) => this.#askedPosition(row));
  }

  #askedPosition(row: number): AskedPosition {
    const [, exampleWord, trial, turns, namedBytes] = this.#fields.subarray(row, row + PATH);
    const namedAt = 4 * (row + PATH) + turns;
    const named = this.bytes.toString("utf8", namedAt, namedAt + namedBytes).split("\n");
    const path = Array.from(this.bytes.subarray(namedAt - turns, namedAt), (letter) =>
      letter === NO_LETTER ? (named.shift() as string) : letter,
    );
    return { exampleWord, trial, path };
  }

  #row(gameSlot: number): number {
    return FIRST_ROW + gameSlot * this.#rowFields;
  }
}
