export const DEFAULTS = {
  words: "english",
  lives: 6,
  seed: 1,
  trials: 1,
  timeout: 10,
  memory: 512,
} as const;

export const MAX_LIVES = 255;
export const MAX_TRIALS = 100_000;
