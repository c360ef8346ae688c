import type { Position } from "../game/position.js";
import type { Rules } from "../game/rules.js";
import { NO_LETTER } from "../words/alphabet.js";
import { maxPathBytes } from "./result-buffer.js";
import type { AskedPosition, Task } from "./task.js";

// The heartbeat is rows of 32-bit fields: one for the worker, then one for each game slot.
const ROW_FIELDS = 0;
const STARTUP_MS_LEFT = 1;
const PULSE = 2;
const ARE_ALL_LATE = 3;
const EXITED_FOR_RETRY = 4;

const IS_WAITING = 0;
const EXAMPLE_WORD = 1;
const TRIAL = 2;
const TURNS = 3;
const NAMED_BYTES = 4;
const PATH = 5;

const HAS_ANSWERED = -1;

/** Shows other threads, through shared memory, which guesses a task is waiting for. */
export class Heartbeat {
  readonly #fields: Int32Array;
  readonly #bytes: Buffer;
  readonly #rowFields: number;

  constructor(readonly memory: ArrayBufferLike) {
    this.#fields = new Int32Array(memory);
    this.#bytes = Buffer.from(memory);
    this.#rowFields = this.#fields[ROW_FIELDS];
  }

  static for({ concurrency }: Pick<Task, "concurrency">, rules: Rules): Heartbeat {
    const rowFields = PATH + Math.ceil(maxPathBytes(rules) / 4);
    const fields = new Int32Array(new SharedArrayBuffer(4 * rowFields * (concurrency + 1)));
    fields[ROW_FIELDS] = rowFields;
    fields[STARTUP_MS_LEFT] = 1000 * rules.startTimeout;
    return new Heartbeat(fields.buffer);
  }

  /** How long the worker has for its first answer, from the task's start; undefined once it came. */
  get startupMsLeft(): number | undefined {
    const ms = Atomics.load(this.#fields, STARTUP_MS_LEFT);
    return ms === HAS_ANSWERED ? undefined : ms;
  }

  set startupMsLeft(ms: number | undefined) {
    this.#fields[STARTUP_MS_LEFT] = ms ?? HAS_ANSWERED;
  }

  /** It changes with every sign that the worker is not stuck. */
  get pulse(): number {
    return Atomics.load(this.#fields, PULSE);
  }

  /** The worker has found that every guess still awaited is past its time. */
  get areAllLate(): boolean {
    return Atomics.load(this.#fields, ARE_ALL_LATE) === 1;
  }

  /** The worker has exited on purpose, to leave the task to a fresh one. */
  get exitedForRetry(): boolean {
    return Atomics.load(this.#fields, EXITED_FOR_RETRY) === 1;
  }

  set exitedForRetry(value: boolean) {
    Atomics.store(this.#fields, EXITED_FOR_RETRY, Number(value));
  }

  beat(areAllLate: boolean): void {
    this.#fields[PULSE]++;
    this.#fields[ARE_ALL_LATE] = Number(areAllLate);
  }

  showQuestion(gameSlot: number, position: Position, trial: number, wordGuesses: boolean): void {
    const fields = this.#fields;
    const row = this.#row(gameSlot);
    const pathAt = 4 * (row + PATH);
    fields[row + EXAMPLE_WORD] = position.exampleWord;
    fields[row + TRIAL] = trial;
    fields[row + TURNS] = position.turns;
    position.writePath(this.#bytes, pathAt);
    if (wordGuesses) {
      const named = position.namedWords.join("\n");
      fields[row + NAMED_BYTES] = this.#bytes.write(named, pathAt + position.turns);
    }
    fields[row + IS_WAITING] = 1;
    fields[PULSE]++;
  }

  showAnswer(gameSlot: number): void {
    this.#fields[this.#row(gameSlot) + IS_WAITING] = 0;
    this.#fields[PULSE]++;
  }

  #askedPosition(gameSlot: number): AskedPosition {
    const row = this.#row(gameSlot);
    const [, exampleWord, trial, turns, namedBytes] = this.#fields.subarray(row, row + PATH);
    const namedAt = 4 * (row + PATH) + turns;
    const named = this.#bytes.toString("utf8", namedAt, namedAt + namedBytes).split("\n");
    const path = Array.from(this.#bytes.subarray(namedAt - turns, namedAt), (letter) =>
      letter === NO_LETTER ? (named.shift() as string) : letter,
    );
    return { exampleWord, trial, path };
  }

  /** Every position that waits for its guess. */
  get waiting(): AskedPosition[] {
    const gameSlots = Array.from(
      { length: this.#fields.length / this.#rowFields - 1 },
      (_, gameSlot) => gameSlot,
    );
    return gameSlots
      .filter((gameSlot) => this.#fields[this.#row(gameSlot) + IS_WAITING] === 1)
      .map((gameSlot) => this.#askedPosition(gameSlot));
  }

  #row(gameSlot: number): number {
    return (gameSlot + 1) * this.#rowFields;
  }
}
