// What a saved run holds when a strategy fails, changes or counts, or the file is changed by another program.
import { copyFileSync, existsSync, renameSync, rmSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { evaluate, HangmanError } from "../../src/index.js";
import { compareRuns } from "../../src/saved/compare.js";
import frequency from "../../strategies/frequency.js";
import { workspace } from "../support/cli.js";
import { resultOf, withoutTiming } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { path, read, write } = workspace();
const words = someWords(100);
const save = (file, strategies, options) =>
  evaluate({ strategies, words, out: path(file), resume: true, ...options });
const linesOf = (file) => read(file).trim().split("\n");

const inOrder = (letters) => ({
  name: "mine",
  create: () => ({ guess: ({ guessed }) => letters[guessed.length] }),
});
const mine = inOrder("esiarntolcdupmghbyfvkwzxqj");
const broken = { name: "mine", create: () => Promise.reject(new Error("no model")) };

describe("a failure to start", () => {
  test("saves no game, and keeps its row in compare", async () => {
    const report = await save("failed", [broken, frequency]);
    expect(linesOf("failed")).toHaveLength(1 + words.length);
    expect(report.results[1]).toMatchObject({ status: "failed", forfeits: words.length });
    expect(withoutTiming(await compareRuns([path("failed")]))).toEqual(withoutTiming(report));
  });

  test("on resuming leaves the figures as they were, and is forgotten once it is fixed", async () => {
    const { wins } = resultOf(await save("half", [mine, frequency], { games: 50 }), "mine");
    for (const report of [
      await save("half", [broken, frequency]),
      await compareRuns([path("half")]),
    ]) {
      expect(resultOf(report, "mine")).toMatchObject({ status: "partial", games: 50, wins });
      expect(report.notes.join()).toMatch(/mine is partial.*no model/);
    }
    await save("half", [mine, frequency]);
    expect(read("half")).not.toContain("no model");
  });

  test("in one shard adds nothing to the others", async () => {
    const { games, wins } = resultOf(
      await save("one", [mine, frequency], { shard: "1/2" }),
      "mine",
    );
    await save("two", [broken, frequency], { shard: "2/2" });
    const merged = await compareRuns([path("one"), path("two")]);
    expect(resultOf(merged, "mine")).toMatchObject({ status: "partial", games, wins });
  });

  test.each([
    ["crashed", "failed to start: no model"],
    ["abandoned", "it could not be started again; the last fault: no model"],
  ])("that an earlier release saved as %s games is read as no games", async (reason, error) => {
    rmSync(path("old"), { force: true });
    const whole = await save("old", [mine]);
    const [header, ...games] = linesOf("old").map((line) => JSON.parse(line));
    const invented = { outcome: "forfeit", guesses: "", misses: 6, reason, error };
    const withPlayed = (count) =>
      write(
        "old",
        [
          header,
          ...games.map((game, at) => ({ ...game, place: undefined, ...(at >= count && invented) })),
        ].map((line) => JSON.stringify(line)),
      );
    expect((await compareRuns([withPlayed(0)])).results).toMatchObject([{ status: "failed" }]);
    expect((await compareRuns([withPlayed(30)])).results).toMatchObject([
      { status: "partial", games: 30, forfeits: 0 },
    ]);
    expect(withoutTiming(await save("old", [mine]))).toEqual(withoutTiming(whole));
    // The games that had no place take none in the numbering.
    expect(
      linesOf("old")
        .slice(31)
        .map((line) => JSON.parse(line).place),
    ).toEqual(Array.from({ length: words.length - 30 }, (_, at) => at + 1));
  });

  test("leaves the file that --force would have replaced, and makes no new one", async () => {
    await save("kept", [frequency]);
    const before = read("kept");
    const down = {
      name: "down",
      create: () => ({ guess: () => Promise.reject(new HangmanError("UNAVAILABLE", "down")) }),
    };
    for (const strategies of [[broken], [broken, broken], [down]])
      await expect(save("kept", strategies, { resume: false, force: true })).rejects.toThrow();
    await expect(save("none", [broken, broken])).rejects.toThrow();
    expect([read("kept"), existsSync(path("none"))]).toEqual([before, false]);
  });
});

describe("resuming", () => {
  test("refuses a strategy that now plays in another way, and leaves the file alone", async () => {
    await save("changed", [frequency, mine], { games: 30 });
    const before = read("changed");
    await expect(
      save("changed", [frequency, inOrder("zyxwvutsrqponmlkjihgfedcba")]),
    ).rejects.toMatchObject({
      code: "RUN_MISMATCH",
      message: expect.stringContaining("mine has changed"),
    });
    expect(read("changed")).toBe(before);
  });

  test.each(["guess", "start"])(
    "accepts one that draws new random numbers at each %s",
    async (when) => {
      let draws = 0;
      const erratic = {
        name: "mine",
        create() {
          const first = draws++;
          const turn = () => (when === "guess" ? draws++ : first);
          return {
            guess: ({ guessed }) =>
              [..."esiarntolcdupmghbyfvkwzxqj"].filter((it) => !guessed.includes(it))[turn() % 7] ??
              "j",
          };
        },
      };
      await save(when, [erratic], { games: 30 });
      expect((await save(when, [erratic])).results[0].games).toBe(words.length);
    },
  );

  test.each([
    [5, "complete"],
    [1, "RUN_MISMATCH"],
  ])("after errors in one game of %i gives %s", async (period, expected) => {
    let games = 0;
    const newGame = () => (++games % period === 0 ? null.reset : mine.create());
    await save(`errors-${period}`, [{ name: "mine", create: () => ({ newGame }) }], { games: 30 });
    const outcome = await save(`errors-${period}`, [mine]).then(
      ({ results }) => results[0].status,
      ({ code }) => code,
    );
    expect(outcome).toBe(expected);
  });

  test("refuses a change to what a strategy says it depends on", async () => {
    const using = (server) => ({ ...mine, identity: () => ({ values: { server } }) });
    await save("server", [using("http://first")], { games: 30 });
    expect(read("server")).not.toContain("first");
    await expect(save("server", [using("http://second")])).rejects.toThrow(/the server of mine/);
  });
});

test("counts are saved, those of unfinished games too, and add up over a resume", async () => {
  let calls = 0;
  const counting = {
    name: "mine",
    create: (context) => ({
      guess(view) {
        context.count("dollars", 0.25);
        if (++calls === 300) throw new HangmanError("UNAVAILABLE", "down");
        return mine.create().guess(view);
      },
    }),
  };
  await expect(save("counts", [counting])).rejects.toThrow("down");
  expect((await compareRuns([path("counts")])).timing.counts).toEqual({ mine: { dollars: 75 } });
  for (const report of [await save("counts", [counting]), await compareRuns([path("counts")])])
    expect(report.timing.counts).toEqual({ mine: { dollars: calls / 4 } });
});

test.each([
  ["deleted", (file) => rmSync(file)],
  ["moved", (file) => renameSync(file, `${file}.moved`)],
  ["replaced", (file) => copyFileSync(file, `${file}.new`) ?? renameSync(`${file}.new`, file)],
  ["edited", (file) => truncateSync(file, 900)],
])("a file that is %s during the run stops it", async (how, change) => {
  for (const when of [20, words.length]) {
    let isDone = false;
    const onProgress = ({ done }) => {
      if (done >= when && !isDone) change(path(how));
      isDone ||= done >= when;
    };
    await expect(
      save(how, [mine], { onProgress, resume: false, force: true }),
    ).rejects.toMatchObject({
      code: "WRITE_FAILED",
      message: expect.stringMatching(new RegExp(`${how}.* during the run`)),
    });
    rmSync(path(how), { force: true });
  }
});

test("a file that is gone when its header is to be amended is named as the cause", async () => {
  const create = () => rmSync(path("gone"), { force: true }) ?? mine.create();
  await expect(save("gone", [frequency, { ...mine, create }], { shard: "1/2" })).rejects.toThrow(
    /deleted or moved during the run/,
  );
});
