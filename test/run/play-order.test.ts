import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import pattern from "../../strategies/pattern.js";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { read, path } = workspace();
const words = someWords(400);
const gamesIn = (file) =>
  read(file)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => JSON.parse(line));
/** The words up to the first place that is missing. */
const wordsOf = (games, name) =>
  games
    .filter(({ strategy }) => strategy === name)
    .sort((a, b) => a.place - b.place)
    .filter(({ place }, at) => place === at + 1)
    .map(({ word }) => word);
const save = (file, options) =>
  evaluate({ strategies: [frequency], words, out: path(file), ...options });

// Side by side, since they mostly sleep.
test.concurrent.each([
  [false, 1],
  [true, 1],
  [true, 3],
])(
  "a stopped run holds the first words of one shuffle (deterministic: %s, concurrency %i)",
  async (deterministic, concurrency) => {
    const file = `${deterministic}-${concurrency}.jsonl`;
    const stop = new AbortController();
    const slow = {
      name: "slow",
      deterministic,
      create(context) {
        const inner = pattern.create(context);
        return { guess: (view) => sleep(1).then(() => inner.guess(view)) };
      },
    };
    const many = someWords(4000);
    const onProgress = ({ done }) => done > many.length + 150 && stop.abort();
    const options = {
      strategies: [frequency, slow],
      words: many,
      concurrency,
      signal: stop.signal,
      onProgress,
    };
    await expect(save(file, options)).rejects.toMatchObject({ name: "AbortError" });
    const [whole, part] = ["frequency", "slow"].map((name) => wordsOf(gamesIn(file), name));
    expect(part.length).toSatisfy((count) => count > 50 && count < many.length / 2);
    expect(part).toEqual(whole.slice(0, part.length));
    expect(
      Math.abs(part.join("").length / part.length - many.join("").length / many.length),
    ).toBeLessThan(0.8);
    expect((await compareRuns([path(file)])).notes.join()).not.toContain("not a fair");
  },
);
