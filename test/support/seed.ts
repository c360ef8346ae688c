import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.HANGMAN_TEST_SEED ?? 1), numRuns: 100 });
