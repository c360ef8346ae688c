import { performance } from "node:perf_hooks";

/** After this long a task hands back what is left, to be shown, saved and shared out. */
const SLICE_MS = 100;
/** Where steps are quick, many positions wait, and handing them back takes longer than many steps. */
const QUICK_SLICE_MS = 400;
const LONGEST_STRIDE = 64;

/** Tells when a task's time is up. While steps are quick it reads the clock only now and then. */
export class TimeSlice {
  readonly #start = performance.now();
  #lastRead = this.#start;
  #stride = 1;
  #isUp = false;
  #stepsToRead: number;

  /** It lasts for `leastSteps`, however long they take. */
  constructor(leastSteps: number) {
    this.#stepsToRead = leastSteps;
  }

  /** Call it once a step. Once it is true, it stays so. */
  isUp(): boolean {
    if (--this.#stepsToRead > 0) return false;
    if (this.#isUp) return true;
    const now = performance.now();
    this.#stride = now - this.#lastRead < 1 ? Math.min(2 * this.#stride, LONGEST_STRIDE) : 1;
    this.#lastRead = now;
    this.#isUp = now - this.#start > (this.#stride > 1 ? QUICK_SLICE_MS : SLICE_MS);
    this.#stepsToRead = this.#isUp ? 0 : this.#stride;
    return this.#isUp;
  }
}
