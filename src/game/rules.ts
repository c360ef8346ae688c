/** One strategy's rules and limits. They are plain data, so they can be sent to a worker. */
export interface Rules {
  readonly lives: number;
  readonly seed: number;
  readonly wordGuesses: boolean;
  /** Seconds for a guess. */
  readonly timeout: number;
  /** Seconds for a worker's start and its first guess together. */
  readonly startTimeout: number;
}

export const DEFAULTS = {
  words: "english",
  lives: 6,
  seed: 1,
  trials: 1,
  timeout: 10,
  startTimeout: 60,
  memory: 512,
} as const;

export const MAX_LIVES = 255;
export const MAX_TRIALS = 100_000;
export const MAX_CONCURRENCY = 4096;
export const MAX_THREADS = 256;
export const MAX_TIMEOUT = 86_400;
