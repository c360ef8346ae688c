import { performance } from "node:perf_hooks";

/** After this long a task hands back what is left, to be shown, saved and shared out. */
const SLICE_MS = 100;
/** Where steps are quick, many positions wait, and handing them back takes longer than many steps. */
const QUICK_SLICE_MS = 400;
const MANY_STEPS = 500;
const LONGEST_STRIDE = 64;
/** A worker that has finished its task may have to wait this long for the next. */
const PAUSE_EVERY_MS = 2;

/** Tells when a task's time is up. While steps are quick it reads the clock only now and then. */
export class TimeSlice {
  /** To be awaited before the next step, when it is set. */
  pausing: Promise<void> | undefined;
  readonly #start = performance.now();
  #lastRead = this.#start;
  #lastPause = this.#start;
  #steps = 0;
  #stride = 1;
  #isUp = false;
  #stepsToRead: number;

  /** It lasts for `leastSteps`, however long they take. */
  constructor(
    leastSteps: number,
    private readonly pause?: () => Promise<void>,
  ) {
    this.#stepsToRead = leastSteps;
  }

  /** Counts a step, and tells whether another may follow without a call of `isUp`. */
  step(): boolean {
    return --this.#stepsToRead > 0;
  }

  /** Once it is true, it stays so. */
  isUp(): boolean {
    return this.#stepsToRead <= 0 && (this.#isUp || this.#readClock());
  }

  #readClock(): boolean {
    const now = performance.now();
    this.#steps += this.#stride;
    this.#stride = now - this.#lastRead < 1 ? Math.min(2 * this.#stride, LONGEST_STRIDE) : 1;
    this.#lastRead = now;
    this.#isUp = now - this.#start > (this.#steps > MANY_STEPS ? QUICK_SLICE_MS : SLICE_MS);
    this.#stepsToRead = this.#isUp ? 0 : this.#stride;
    if (!this.#isUp && now - this.#lastPause > PAUSE_EVERY_MS)
      this.pausing = this.pause?.().then(() => this.#resume());
    return this.#isUp;
  }

  #resume(): void {
    this.pausing = undefined;
    this.#lastRead = this.#lastPause = performance.now();
  }
}
