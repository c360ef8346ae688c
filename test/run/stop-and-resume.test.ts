// Whole runs of a scripted strategy, with no process and no clock, under any schedule of stops and faults.
import { existsSync, rmSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, expect, test, vi } from "vitest";
import { HangmanError } from "../../src/index.js";
import { evaluate, playRun } from "../../src/run/evaluate.js";
import { Pools } from "../../src/run/pools.js";
import * as probes from "../../src/run/probes.js";
import { compareRuns } from "../../src/saved/compare.js";
import { seededRandom } from "../../src/system/random.js";
import frequency from "../../strategies/frequency.js";
import { workspace } from "../support/cli.js";
import { FakePool, faultlessGame, LIVES } from "../support/fake-pool.js";
import { withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { path, read } = workspace();
const words = someWords(60);
/** What the next fake pool does. The strategy named "fake" plays on one. */
const next = { pool: undefined };

beforeEach(() => {
  // A shard's probes are games that end and are not saved as such. They have tests of their own.
  vi.spyOn(probes, "playProbes").mockResolvedValue({});
  const { get } = Pools.prototype;
  vi.spyOn(Pools.prototype, "get").mockImplementation(function (source, declared) {
    return source.name === "fake" ? next.pool : get.call(this, source, declared);
  });
});

const fake = { name: "fake", create: () => ({ guess: () => "" }) };
const savedIn = (file) =>
  existsSync(path(file))
    ? read(file)
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => JSON.parse(line))
        .filter(({ strategy }) => strategy === "fake")
    : [];
const keyOf = ({ word, trial }) => `${word} ${trial}`;
const fakeIn = ({ results }) => results.find(({ strategy }) => strategy === "fake");

function fairSampleOf(games) {
  return games.toSorted((a, b) => a.place - b.place).filter(({ place }, at) => place === at + 1);
}

const attempts = fc.record({
  ending: fc.constantFrom("Ctrl-C", "outage", "no start", "no restart", "none"),
  after: fc.nat(700),
  growth: fc.nat(12),
  shard: fc.nat(2),
});
const schedules = fc.record({
  deterministic: fc.boolean(),
  trials: fc.constantFrom(1, 1, 2),
  concurrency: fc.constantFrom(1, 3, 32),
  asksPerSlice: fc.constantFrom(3, 1000),
  shards: fc.constantFrom(1, 1, 3),
  seed: fc.nat(),
  attempts: fc.array(attempts, { maxLength: 5 }),
});

/** Plays part of a run. Now and then a worker dies without a trace, which must cost no game. */
async function playAttempt(schedule, options, { ending, after }) {
  const stop = new AbortController();
  const random = seededRandom(schedule.seed, "#faults", after);
  let asks = 0;
  let mayCrash = 3;
  next.pool = new FakePool(schedule, () => {
    if (++asks > after && ending === "Ctrl-C") stop.abort();
    if (asks > after && ending === "outage") return "outage";
    if (asks > after && ending === "no restart") return "vanished";
    return random() < 0.01 && mayCrash-- > 0 ? "vanished" : undefined;
  });
  if (ending === "no start")
    next.pool.start = () => Promise.reject(new HangmanError("BAD_STRATEGY", "no model"));
  // A stop may also come before play has begun.
  return playRun({ ...options, signal: stop.signal }).catch((thrown) => {
    if (!stop.signal.aborted && thrown.code !== "UNAVAILABLE") throw thrown;
  });
}

test("every game that ends is saved once, only a fair sample counts, and resuming gives the whole run", () =>
  fc.assert(
    fc.asyncProperty(schedules, async (schedule) => {
      const { trials, concurrency, shards, seed } = schedule;
      const files = Array.from({ length: shards }, (_, at) => `part${at}.jsonl`);
      for (const file of files) rmSync(path(file), { force: true });
      const common = {
        strategies: [frequency, fake],
        words,
        lives: LIVES,
        trials,
        concurrency,
        seed,
      };
      let games = 20;
      const optionsFor = (at) => ({
        ...common,
        games,
        out: path(files[at]),
        resume: true,
        shard: shards > 1 ? `${at + 1}/${shards}` : undefined,
      });

      for (const attempt of schedule.attempts) {
        const at = attempt.shard % shards;
        if (shards === 1) games += attempt.growth;
        const before = savedIn(files[at]);
        const ending = await playAttempt(schedule, optionsFor(at), attempt);
        const saved = savedIn(files[at]);
        expect(saved.slice(0, before.length)).toEqual(before);
        expect(new Set(saved.map(keyOf)).size).toBe(saved.length);
        expect(new Set(saved.map(({ place }) => place)).size).toBe(saved.length);
        for (const game of saved) expect(game).toMatchObject(faultlessGame(game.word));
        const added = saved.slice(before.length).map(keyOf);
        const ended = next.pool.ended.map(keyOf);
        expect(ended).toEqual(expect.arrayContaining(added));
        // The test of determinism also plays other shards' words, and before trials are numbered.
        if (!schedule.deterministic || (shards === 1 && trials === 1))
          expect(saved.map(keyOf)).toEqual(expect.arrayContaining(ended));
        // Nothing is played twice, except in the tests of the strategy.
        expect(ended.length - added.length).toBeLessThanOrEqual(
          20 + (schedule.deterministic ? 30 : 0),
        );

        const fair = fairSampleOf(saved).length;
        if (ending && fair > 0) expect(fakeIn(ending.report).games).toBe(fair);
        const present = files.filter((file) => existsSync(path(file)));
        const counted = present.flatMap((file) => fairSampleOf(savedIn(file)));
        const result = fakeIn(await compareRuns(present.map(path)));
        if (counted.length === 0) expect(result?.status ?? "failed").toBe("failed");
        else
          expect(result).toMatchObject({
            games: counted.length,
            wins: counted.filter(({ outcome }) => outcome === "won").length,
            forfeits: 0,
          });
      }

      for (const at of files.keys()) await playAttempt(schedule, optionsFor(at), { after: 0 });
      next.pool = new FakePool(schedule);
      const whole = withoutTiming(await evaluate({ ...common, games }));
      expect(fakeIn(whole).status).toBe("complete");
      expect(withoutTiming(await compareRuns(files.map(path)))).toEqual(whole);
    }),
    { numRuns: 40 },
  ));
