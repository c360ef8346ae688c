import { beforeEach, describe, expect, test, vi } from "vitest";
import { evaluate, playGame } from "../support/built.js";
import { workspace } from "../support/cli.js";
import { completion, modelServer, refusal } from "../support/model-server.js";
import { withoutTiming } from "../support/reports.js";
import { until } from "../support/until.js";
import { someWords } from "../support/words.js";

const { run, json, write, read, path, refuses } = workspace();
const words = someWords(20);
write("list.txt", words);
const KEY = "sk-not-to-be-seen";

beforeEach(() => {
  vi.stubEnv("OPENAI_BASE_URL", undefined);
  vi.stubEnv("OPENAI_API_KEY", undefined);
});

const specFor = ({ url }, options = "") => `llm:model=m:1b,url=${url}${options}`;
const bench = (server, options, more) =>
  evaluate({ strategies: [specFor(server, options)], words: ["sea"], ...more });
const countsOf = ({ timing }) => Object.values(timing.counts)[0];

test("it keeps several requests in flight, sends only what was asked for, and counts", async () => {
  const server = await modelServer(() => until(() => server.requests.length >= 8));
  const report = await bench(server, "", { words });
  expect(report.results[0]).toMatchObject({ games: words.length, forfeits: 0 });
  expect(server.mostOpen).toBe(8);
  const { length } = server.requests;
  expect(countsOf(report)).toEqual({
    requests: length,
    retries: 0,
    "moves asked for again": 0,
    tokens: 10 * length,
  });
  expect(Object.keys(server.requests[0])).toEqual(["model", "messages", "headers", "at"]);
  expect(server.requests[0]).toMatchObject({ model: "m:1b" });
  expect(server.requests[0].headers.authorization).toBeUndefined();
});

test("its options reach the server, under the name for a reply's length that the server takes", async () => {
  const server = await modelServer(
    (body) => body.max_tokens && refusal(400, "Use 'max_completion_tokens' instead."),
  );
  const prompt = write("prompt.txt", "\ufeffFind {pattern} in {lives}. {other}");
  await bench(server, `,temperature=0,maxTokens=50,prompt=${prompt}`);
  expect(server.requests[0]).toMatchObject({ temperature: 0, max_tokens: 50 });
  expect(server.requests[1]).toMatchObject({
    max_completion_tokens: 50,
    messages: [{ content: "Find _ _ _ in 6. {other}" }, {}],
  });
});

describe("a move", () => {
  const firstMove = async (reply, options) => {
    const server = await modelServer((_, number) => (number === 0 ? completion(reply) : undefined));
    const game = await playGame({
      strategy: specFor(server),
      word: "toad",
      known: ["toad"],
      ...options,
    });
    return server.requests[1]?.messages.length > 2
      ? null
      : (game.named?.[0].word ?? game.guesses[0]);
  };

  test.each([
    ["Guess: q", "q"],
    ["Not Guess: a, but rather\n**Guess:** `Z`.", "z"],
    ["Guess: k\nI was told to write Guess: <letter>", "k"],
    ["Guess: <j>", "j"],
    ["Guess: j\nWhy this guess: I like it.", "j"],
    ["my guess: j", "j"],
    [[{ type: "text", text: "Guess: j" }], "j"],
    ["Guess: b\n<think>Guess: c", "b"],
    ["<think>Guess: c</think>", null],
    ["Guess: toad", null],
    ["Guess: é", null],
    ["q", null],
    [null, null],
  ])("in %j is %j", async (reply, move) => expect(await firstMove(reply)).toBe(move));

  test.each([
    ["Guess: TOAD!", "toad"],
    ["Guess: q, as", "q"],
    ["Guess: toads", null],
  ])("in %j is %j where words may be named", async (reply, move) =>
    expect(await firstMove(reply, { wordGuesses: true })).toBe(move),
  );

  test.each([
    ["Hmm.", "illegal", /could not find a guess/],
    ["Guess: e", "repeated", /already guessed "e"/],
  ])("of %j is asked for twice more, and is then %s", async (reply, reason, why) => {
    const server = await modelServer(() => completion(reply));
    const report = await bench(server);
    expect(report.results[0].forfeitsByReason).toEqual({ [reason]: 1 });
    expect(countsOf(report)["moves asked for again"]).toBe(2);
    expect(server.requests.at(-1).messages).toHaveLength(6);
    expect(server.requests.at(-1).messages[5].content).toMatch(why);
  });
});

describe("the server", () => {
  test.each([
    refusal(429, "You exceeded your quota", { code: "insufficient_quota" }),
    refusal(401, "Incorrect API key"),
    refusal(404, "No such model"),
    refusal(429, "Come back tomorrow", { headers: { "retry-after": "86400" } }),
  ])("stops the run at once with: $body.error.message", async (fault) => {
    const server = await modelServer(() => fault);
    await expect(bench(server)).rejects.toMatchObject({
      code: "UNAVAILABLE",
      message: expect.stringContaining(fault.body.error.message),
    });
    expect(server.requests).toHaveLength(1);
  });

  test("gives no usage, and the tokens are called an estimate", async () => {
    const server = await modelServer(() => completion("Guess: e", { usage: undefined }));
    expect(countsOf(await bench(server))).toMatchObject({
      tokens: 0,
      "more tokens, estimated": expect.toSatisfy((count) => count > 100),
    });
  });
});

test("a run that an outage or its budget stops resumes to the same report, and never shows the key", async () => {
  let isDown = (number) => number > 120;
  const server = await modelServer((_, number) =>
    isDown(number) ? refusal(500, `Down, ${KEY}`) : undefined,
  );
  const env = { OPENAI_BASE_URL: server.url, OPENAI_API_KEY: KEY };
  const go = (options, out) =>
    run(
      [
        "bench",
        `llm:model=m,retries=0${options}`,
        ..."--words list.txt --format json --resume --out".split(" "),
        out,
      ],
      "",
      env,
    );

  const outage = await go("", "run.jsonl");
  expect(outage).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/--resume.*500 Down, \[the key\]/s),
  });
  expect(server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(read("run.jsonl")).toMatch(/"outcome"/);
  isDown = () => false;
  const before = server.requests.length;
  expect(await go(",budget=100", "run.jsonl")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/budget of 100 tokens is spent/),
  });
  expect(server.requests.length - before).toBeLessThanOrEqual(10 + 8);

  const [resumed, whole] = [await go("", "run.jsonl"), await go("", "whole.jsonl")];
  expect(withoutTiming(JSON.parse(resumed.stdout))).toEqual(
    withoutTiming(JSON.parse(whole.stdout)),
  );
  expect(read("run.jsonl") + resumed.stdout + outage.stderr).not.toMatch(
    new RegExp(`${KEY}|"outcome":"forfeit"`),
  );
});

test("a small budget goes to games that are finished and saved", async () => {
  const server = await modelServer();
  const out = path("budget.jsonl");
  await expect(bench(server, ",budget=500", { words, out })).rejects.toThrow(/budget/);
  const saved = read("budget.jsonl").trim().split("\n").slice(1);
  expect(server.requests).toHaveLength(50);
  expect(saved.reduce((sum, line) => sum + JSON.parse(line).guesses.length, 0)).toBeGreaterThan(30);
});

test("nothing is asked without a server, or for many games without --games", async () => {
  const server = await modelServer();
  await refuses(
    ["bench", "pattern", "llm:model=m"],
    /OPENAI_BASE_URL.*Ollama.*llama\.cpp.*hosted/s,
  );
  await refuses(["bench", specFor(server)], /110,841 games.*--games/);
  await refuses(["bench", specFor(server), "--words", "list.txt", "--trials", "100"], /--games/);
  expect(server.requests).toEqual([]);
  expect((await json(["bench", specFor(server), "--games", "2"])).results[0].games).toBe(2);
});

test("watch shows each reply, as text", async () => {
  const server = await modelServer((_, number) =>
    number === 1 ? completion("Surely\x1b[2J\nGuess: a") : undefined,
  );
  const { stdout } = await run(["watch", specFor(server), "--word", "sea"]);
  expect(stdout).toMatch(/Guess: e.*Surely\\x1b\[2J.*Guess: a.*Guess: s/s);
});
