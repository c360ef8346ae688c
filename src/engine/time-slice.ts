import { performance } from "node:perf_hooks";

/** After this long a task hands back what is left, to be shown, saved and shared out. */
const SLICE_MS = 100;
const LONGEST_STRIDE = 64;

/** Tells when a task's time is up. While steps are quick it reads the clock only now and then. */
export class TimeSlice {
  readonly #start = performance.now();
  #lastRead = this.#start;
  #stride = 1;
  #stepsToRead = 1;

  isUp(): boolean {
    if (--this.#stepsToRead > 0) return false;
    const now = performance.now();
    this.#stride = now - this.#lastRead < 1 ? Math.min(2 * this.#stride, LONGEST_STRIDE) : 1;
    this.#stepsToRead = this.#stride;
    this.#lastRead = now;
    return now - this.#start > SLICE_MS;
  }
}
