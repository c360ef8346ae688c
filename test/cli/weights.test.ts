import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, read, refuses, write } = workspace();
const words = someWords(400);
const countOf = (at) => (at % 4 === 0 ? 0 : Math.round(1e6 / (1 + ((at * 37) % 400))));
write("list.txt", words);
write(
  "counts.txt",
  words.map((word, at) => `${word} ${countOf(at)}`),
);
write("two.csv", ["word,books,films", ...words.map((word, at) => `${word},7,${countOf(at)}`)]);

const PLAIN = ["--words", "list.txt", "--lives", "2"];
const WEIGHED = [...PLAIN, "--weights", "counts.txt"];
const figuresOf = ({ results }) =>
  results.map(({ strategy, wins, weightedWinRate, weightedWinRateInterval, effectiveWords }) => ({
    strategy,
    wins,
    weightedWinRate,
    weightedWinRateInterval,
    effectiveWords,
  }));

describe("the report", () => {
  const BENCH = ["bench", "pattern", "likely", ...WEIGHED];
  const percent = (share) => (100 * share).toFixed(1);

  test.each([
    [["--format", "table"]],
    [["--details"]],
    [["--details", "--word-guesses"]],
    [["--format", "markdown"]],
    [["--format", "html"]],
  ])("with %j has the weighted figures, and says how it ranks", async (flags) => {
    const { results } = await json([...BENCH, ...flags.filter((it) => it === "--word-guesses")]);
    const { stdout } = await run([...BENCH, ...flags]);
    const text = stdout.replace(/<[^>]*>|\|/g, " ").replace(/\s+/g, " ");
    for (const { strategy, winRate, weightedWinRate, weightedWinRateInterval: ends } of results) {
      const weighted = `${percent(weightedWinRate)}% ${ends.map(percent).join("–")}%`;
      expect(text).toMatch(RegExp(`${strategy} ${percent(winRate)}% [^a-z]*${weighted}`));
    }
    expect(text).toContain(`number of words played is ${Math.round(results[0].effectiveWords)}.`);
    expect(text).toContain("Ranks, verdicts and --fail-if-worse use the plain win rate.");
    expect((await run(["bench", "pattern", ...PLAIN, ...flags])).stdout).not.toMatch(/Weight/);
  });

  test.each([[[]], [["--details"]]])("with %j fits 80 columns", async (flags) => {
    const { stdout } = await run([...BENCH, `${"long".repeat(5)}=frequency`, ...flags]);
    expect(stdout).toContain("long".repeat(5));
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  });

  test("on three strategies fits the screen", async () => {
    const { stdout } = await run([...BENCH, "frequency"]);
    expect(stdout.trimEnd().split("\n").length).toBeLessThanOrEqual(23);
  });

  test("as CSV has the figures of the JSON", async () => {
    const rows = parse((await run([...BENCH, "--format", "csv"])).stdout, {
      columns: true,
      cast: true,
    });
    const results = rows.map((row) => ({
      ...row,
      weightedWinRateInterval: [row.weightedWinRateLow, row.weightedWinRateHigh],
    }));
    expect(figuresOf({ results })).toEqual(figuresOf(await json(BENCH)));
  });

  test("names the list, and the command that repeats the run", async () => {
    const { weights } = (await json(BENCH)).settings;
    expect(weights).toEqual({ name: "counts.txt", size: words.length, sha256: expect.any(String) });
    const { stdout } = await run([...BENCH, "--format", "html"]);
    expect(stdout).toContain("--weights counts.txt");
    expect(stdout).toContain(weights.sha256);
  });

  test("ranks and gates by the plain rate", async () => {
    // With one life, a guess of z wins the heaviest word, and loses every other.
    const light = Array.from({ length: 10 }, (_, at) => "b".repeat(at + 1).padEnd(11, "a"));
    write("ab.txt", [...light, "z".repeat(11)]);
    write("z.txt", [`${"z".repeat(11)} 1000`]);
    const args = [
      "bench",
      "pattern",
      "likely",
      "--words",
      "ab.txt",
      "--weights",
      "z.txt",
      "--lives",
      "1",
    ];
    expect((await json(args)).results).toMatchObject([
      { strategy: "pattern", rank: 1, weightedWinRate: 0 },
      { strategy: "likely", rank: 2, weightedWinRate: 1 },
    ]);
    expect((await run([...args, "--fail-if-worse"])).status).toBe(1);
    expect((await run([...args, "--fail-if-worse", "--baseline", "likely"])).status).toBe(0);
  });
});

test("a module on several threads gets the weights", async () => {
  write("mine.ts", 'export { likely as default } from "hangman-arena/strategies";');
  const report = await json(["bench", "mine=./mine.ts", "likely", ...WEIGHED, "--threads", "2"]);
  expect(report.comparisons).toMatchObject([{ onlyA: 0, onlyB: 0 }]);
  const plain = await json(["bench", "likely", ...PLAIN]);
  expect(report.results[0].meanMisses).not.toBe(plain.results[0].meanMisses);
});

test("watch passes the weights to the strategy", async () => {
  write("four.txt", ["bat", "bad", "bag", "owl"]);
  write("owl.txt", ["owl 9", "bat 2"]);
  const args = ["watch", "likely", "--word", "owl", "--words", "four.txt"];
  expect((await run(args)).stdout).toMatch(/\b1 miss\b/);
  expect((await run([...args, "--weights", "owl.txt"])).stdout).toMatch(/\b0 misses\b/);
});

test.each([
  [["--weights", "list.txt"], /list\.txt: It has no counts/],
  [["--weights", "two.csv"], /two\.csv: .*--weight-column.*2 "books", 3 "films"/],
  [["--weights", "other.txt"], /other\.txt gives no weight to any word that is played.*"qqq"/],
  [["--weights", "one.txt", "--length", `${words[0].length + 1}`], /one\.txt gives no weight/],
  [["--weight-column", "2"], /--weight-column needs a list of counts/],
  [["--weights", "counts.txt", "--out", "counts.txt", "--force"], /counts\.txt/],
  [["--weights", "-", "--known", "-"], /Standard input can be read only once/],
])("bench refuses %j", async (flags, message) => {
  write("other.txt", ["qqq 5", `${words[0]} 0`]);
  write("one.txt", [`${words[0]} 5`]);
  await refuses(["bench", "pattern", ...PLAIN, ...flags], message);
});

describe("a saved run", () => {
  const save = (out, ...args) => json(["bench", ...args, "--out", out, "--force"]);
  const FILMS = ["--weights", "two.csv", "--weight-column", "films"];

  test("resumes with the same counts in any format, and grows", async () => {
    await save("a.jsonl", "likely", ...WEIGHED, "--games", "50");
    const resumed = await json([
      "bench",
      "likely",
      ...PLAIN,
      ...FILMS,
      "--out",
      "a.jsonl",
      "--resume",
    ]);
    const whole = figuresOf(await json(["bench", "likely", ...WEIGHED]));
    expect(figuresOf(resumed)).toEqual(whole);
    expect(figuresOf(await json(["compare", "a.jsonl"]))).toEqual(whole);
  });

  test.each([
    [WEIGHED, [...PLAIN, ...FILMS.with(3, "books")], /--weights: counts\.txt.*two\.csv/],
    [WEIGHED, PLAIN, /--weights: counts\.txt.*not set/],
    [PLAIN, WEIGHED, /--weights: not set.*counts\.txt/],
  ])("of %j does not resume with %j", async (before, after, message) => {
    await save("b.jsonl", "pattern", ...before);
    const saved = read("b.jsonl");
    await refuses(["bench", "pattern", ...after, "--out", "b.jsonl", "--resume"], message);
    expect(read("b.jsonl")).toBe(saved);
  });

  test.each([[[]], [["--holdout", "0.3"]], [["--games", "90", "--trials", "3"]]])(
    "of %j is weighed afterwards as bench would have",
    async (flags) => {
      const args = ["pattern", "random", "--words", "list.txt", "--lives", "12", ...flags];
      await save("c.jsonl", ...args);
      const direct = await json(["bench", ...args, ...FILMS]);
      const afterwards = await json(["compare", "c.jsonl", ...FILMS]);
      expect(figuresOf(afterwards)).toEqual(figuresOf(direct));
      expect(afterwards.settings.weights).toEqual(direct.settings.weights);
      expect(afterwards.notes.join()).toMatch(/weighed afterwards/);
    },
  );

  test("is weighed by the spelling that it was played with", async () => {
    write("fr.txt", ["été", "mer"]);
    write("fr-counts.txt", ["été 30", "mer 10"]);
    await save("d.jsonl", "pattern", "--words", "fr.txt", "--fold-accents");
    const { results } = await json(["compare", "d.jsonl", "--weights", "fr-counts.txt"]);
    expect(results[0].effectiveWords).toBeCloseTo(1600 / 1000);
  });

  test("in shards gives the figures of the whole run", async () => {
    await save("1.jsonl", "likely", ...WEIGHED, "--shard", "1/2");
    await save("2.jsonl", "likely", ...WEIGHED, "--shard", "2/2");
    expect(figuresOf(await json(["compare", "2.jsonl", "1.jsonl"]))).toEqual(
      figuresOf(await json(["bench", "likely", ...WEIGHED])),
    );
  });

  test("has no weighted rate beside a run with other weights, until both are weighed", async () => {
    await save("e.jsonl", "likely", ...WEIGHED);
    await save("f.jsonl", "pattern", ...PLAIN, ...FILMS.with(3, "books"));
    const unweighed = async (...flags) => {
      const { results } = await json(["compare", "e.jsonl", "f.jsonl", ...flags]);
      return results.filter((it) => it.weightedWinRate === null).map((it) => it.strategy);
    };
    expect(await unweighed()).toEqual(["pattern"]);
    expect(await unweighed(...FILMS)).toEqual([]);
    const { stdout } = await run(["compare", "e.jsonl", "f.jsonl"]);
    expect(stdout).toMatch(/no weighted win rate for pattern/);
  });

  test("is not weighed by a list that lacks its words", async () => {
    await save("g.jsonl", "pattern", ...PLAIN);
    await refuses(["compare", "g.jsonl", "--weights", write("q.txt", ["qqq 5"])], /no weight/);
  });

  test.each(["-1", '"5"'])("is damaged if a weight is %s", async (weight) => {
    await save("h.jsonl", "pattern", ...WEIGHED);
    write("h.jsonl", read("h.jsonl").replace(/"weight":\d+/, `"weight":${weight}`));
    await refuses(["compare", "h.jsonl"], /line \d+/);
  });
});
