import type { Rules } from "../game/rules.js";
import { EVENT_BYTES, EventTable, type StrategyEvent } from "../plugin/events.js";
import { ANSWER_TIMES_BYTES, AnswerTimes } from "./answer-times.js";
import { Heartbeat, heartbeatBytes } from "./heartbeat.js";
import { ResultBuffer, resultBytes } from "./result-buffer.js";
import type { Task } from "./task.js";

/** What a task has produced since its memory was last read. */
export interface TaskResults {
  /** The games that have ended, for `readEntries`. */
  readonly entries: Uint8Array;
  readonly events: readonly StrategyEvent[];
}

/** Parts of a task's memory, to be copied in this order to another process or to a file. */
export type Changes = readonly (readonly [offset: number, bytes: Uint8Array])[];

// The memory starts with the bytes that the events and the results take so far.
const TIMES_AT = 8;
const HEARTBEAT_AT = TIMES_AT + ANSWER_TIMES_BYTES;

const eventsAt = ({ concurrency }: Task, rules: Rules): number =>
  HEARTBEAT_AT + heartbeatBytes(concurrency, rules);

/** All that a worker writes during a task. It is shared, so it outlives a worker that fails. */
export class TaskMemory {
  readonly times: AnswerTimes;
  readonly heartbeat: Heartbeat;
  readonly events: EventTable;
  readonly results: ResultBuffer;
  readonly #eventsAt: number;
  #resultBytesCopied = 0;

  constructor(
    readonly buffer: ArrayBufferLike,
    task: Task,
    private readonly rules: Rules,
  ) {
    const at = eventsAt(task, rules);
    const part = (start: number, end = buffer.byteLength): Buffer =>
      Buffer.from(buffer, start, end - start);
    this.#eventsAt = at;
    this.times = new AnswerTimes(buffer, TIMES_AT);
    this.heartbeat = new Heartbeat(part(HEARTBEAT_AT, at), task.concurrency, rules);
    this.events = new EventTable(part(at, at + EVENT_BYTES), new Uint32Array(buffer, 0, 1));
    this.results = new ResultBuffer(part(at + EVENT_BYTES), new Uint32Array(buffer, 4, 1), rules);
  }

  /** Empty memory with room for the task, in the buffer of a `used` one if that is large enough. */
  static for(task: Task, rules: Rules, used?: TaskMemory): TaskMemory {
    const needed = eventsAt(task, rules) + EVENT_BYTES + resultBytes(task, rules);
    // Only the pages that are written to take up memory, so room to spare costs nothing.
    const fits = used !== undefined && used.buffer.byteLength >= needed;
    const buffer = fits ? used.buffer : new SharedArrayBuffer(2 * needed);
    new Uint8Array(buffer, 0, eventsAt(task, rules)).fill(0);
    return new TaskMemory(buffer, task, rules);
  }

  /** Another thread may still be writing. */
  read(): TaskResults {
    return { entries: this.results.read(), events: this.events.read() };
  }

  /** What a copy needs to catch up. The questions of thousands of game slots are many bytes. */
  changes({ withQuestions }: { withQuestions: boolean }): Changes {
    const bytes = new Uint8Array(this.buffer);
    const part = (start: number, end: number): Changes[number] => [start, bytes.slice(start, end)];
    // The sizes are taken first and copied last, so that they never count what is not there.
    const head = part(
      0,
      withQuestions ? this.#eventsAt : HEARTBEAT_AT + heartbeatBytes(0, this.rules),
    );
    const [eventBytes, resultBytes] = new Uint32Array(head[1].buffer, 0, 2);
    const resultsAt = this.#eventsAt + EVENT_BYTES;
    const results = part(resultsAt + this.#resultBytesCopied, resultsAt + resultBytes);
    this.#resultBytesCopied = resultBytes;
    return [results, part(this.#eventsAt, this.#eventsAt + eventBytes), head];
  }

  apply(changes: Changes): void {
    for (const [offset, bytes] of changes) new Uint8Array(this.buffer).set(bytes, offset);
  }
}
