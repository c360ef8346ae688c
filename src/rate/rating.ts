export const BANDS = ["easy", "medium", "hard"] as const;
export type Band = (typeof BANDS)[number];

/** The mean misses at which medium and hard begin. They are fixed, so that lists can be compared. */
export const THRESHOLDS = { medium: 2, hard: 4 };

export interface Difficulty {
  readonly meanMisses: number;
  readonly winRate: number;
  readonly band: Band;
  readonly trials: number;
}

export function bandOf(meanMisses: number): Band {
  return meanMisses < THRESHOLDS.medium ? "easy" : meanMisses < THRESHOLDS.hard ? "medium" : "hard";
}

const STANDARD_ERRORS = 3;

/** One word's games so far. */
export class Rating {
  trials = 0;
  #wins = 0;
  #misses = 0;
  #squaredMisses = 0;

  add(misses: number, lives: number): void {
    this.trials++;
    this.#misses += misses;
    this.#squaredMisses += misses * misses;
    if (misses < lives) this.#wins++;
  }

  get meanMisses(): number {
    return this.#misses / this.trials;
  }

  get winRate(): number {
    return this.#wins / this.trials;
  }

  /** Whether the mean is too far from both thresholds for more games to move it across. */
  get isSettled(): boolean {
    const variance = Math.max(0, this.#squaredMisses / this.trials - this.meanMisses ** 2);
    const margin = STANDARD_ERRORS * Math.sqrt(variance / this.trials);
    return Object.values(THRESHOLDS).every(
      (threshold) => Math.abs(this.meanMisses - threshold) >= margin,
    );
  }
}
