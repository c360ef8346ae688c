import { expect, test, vi } from "vitest";
import { workspace } from "../../support/cli.js";
import {
  benchModel,
  completion,
  countsOf,
  modelServer,
  serverError,
  specFor,
  withoutModelVariables,
} from "../../support/model-server.js";
import { withoutTiming } from "../../support/reports.js";
import { until } from "../../support/until.js";
import { someWords } from "../../support/words.js";

const { run, json, write, read, path, refuses } = workspace();
const words = someWords(20);
write("list.txt", words);
const KEY = "sk-not-to-be-seen";

withoutModelVariables();

test("it keeps several requests in flight, sends only what was asked for, and counts", async () => {
  const server = await modelServer(() => until(() => server.requests.length >= 8));
  const report = await benchModel(server, "", { words });
  expect(report.results[0]).toMatchObject({ games: words.length, forfeits: 0 });
  expect(server.mostOpen).toBe(8);
  const { length } = server.requests;
  expect(countsOf(report)).toEqual({
    requests: length,
    retries: 0,
    "moves asked for again": 0,
    tokens: 10 * length,
    "input tokens": 7 * length,
    "output tokens": 3 * length,
  });
  expect(Object.keys(server.requests[0])).toEqual(["model", "messages", "headers", "path", "at"]);
  expect(server.requests[0]).toMatchObject({ model: "m:1b" });
  expect(server.requests[0].headers.authorization).toBeUndefined();
});

test("its options reach the server, under the name for a reply's length that the server takes", async () => {
  const server = await modelServer(
    (body) => body.max_tokens && serverError(400, "Use 'max_completion_tokens' instead."),
  );
  const prompt = write("prompt.txt", "\ufeffFind {pattern} in {lives}. {other}");
  await benchModel(server, `,temperature=0,maxTokens=50,prompt=${prompt}`);
  expect(server.requests[0]).toMatchObject({ temperature: 0, max_tokens: 50 });
  expect(server.requests[1]).toMatchObject({
    max_completion_tokens: 50,
    messages: [{ content: "Find _ _ _ in 6. {other}" }, {}],
  });
});

test("reasoningEffort, extra and system=false shape every request, and an option overrides extra", async () => {
  const server = await modelServer((_, number) => (number === 0 ? completion("Hm.") : undefined));
  const fields = { top_k: 5, temperature: 2, thinking: { type: "enabled" }, stream: false };
  const extra = write("utf16.json", Buffer.from(`\ufeff${JSON.stringify(fields)}`, "utf16le"));
  await benchModel(server, `,extra=${extra},reasoningEffort=low,temperature=0,system=false`);
  for (const request of server.requests) {
    expect(request).toMatchObject({ ...fields, temperature: 0, reasoning_effort: "low" });
    expect(request.messages[0]).toEqual({
      role: "user",
      content: expect.stringMatching(/^You are playing.*\n\nSecret \(3/s),
    });
  }
  expect(server.requests[1].messages.map(({ role }) => role)).toEqual([
    "user",
    "assistant",
    "user",
  ]);
});

test.each([
  ["extra", "[1]", /does not hold a JSON object/],
  ["extra", "{top_k: 5}", /does not hold a JSON object/],
  ["extra", '{"messages": []}', /cannot set the field "messages"/],
  ["extra", '{"stream": true}', /cannot set the field "stream"/],
  ["prompt", "\n", /is empty/],
])("the option %s refuses a file that holds %j", async (option, content, message) => {
  const server = await modelServer();
  write("bad.txt", content);
  await refuses(["bench", specFor(server, `,${option}=bad.txt`), "--games", "1"], message);
  expect(server.requests).toEqual([]);
});

test.each([
  [{ prompt_tokens: 5, completion_tokens: 2 }, [7, 5, 2]],
  [{ prompt_tokens: 5, completion_tokens: 2, total_tokens: 30 }, [30, 5, 25]],
  [{ total_tokens: 9, prompt_tokens: "many" }, [9, undefined, undefined]],
  [null, [0, undefined, undefined]],
])("a usage of %j counts as %j tokens in all, in and out", async (usage, expected) => {
  const server = await modelServer(() => completion("Guess: e", { usage }));
  const counts = countsOf(await benchModel(server, "", { words: ["ee"] }));
  expect([counts.tokens, counts["input tokens"], counts["output tokens"]]).toEqual(expected);
  expect(counts["more tokens, estimated"] > 50).toBe(usage === null);
});

test("a resumed run may change its key and its log, but nothing that the model is sent", async () => {
  const server = await modelServer();
  vi.stubEnv("OTHER_KEY", KEY);
  const extra = write("extra.json", '{"top_k": 5}');
  const resume = (options, games) =>
    benchModel(server, `,extra=${extra}${options}`, {
      words,
      games,
      out: path("same.jsonl"),
      resume: true,
    });
  await resume("", 1);
  expect((await resume(`,log=${path("log.jsonl")},keyEnv=OTHER_KEY`, 2)).results[0].games).toBe(2);
  for (const change of [",reasoningEffort=low", ",system=false"])
    await expect(resume(change, 3)).rejects.toMatchObject({ code: "RUN_MISMATCH" });
  write("extra.json", '{"top_k": 6}');
  await expect(resume("", 3)).rejects.toMatchObject({ code: "RUN_MISMATCH" });
});

test("a run that an outage or its budget stops resumes to the same report, and never shows the key", async () => {
  let isDown = (number) => number > 120;
  const server = await modelServer((_, number) =>
    isDown(number) ? serverError(500, `Down, ${KEY}`) : undefined,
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
  await expect(benchModel(server, ",budget=500", { words, out })).rejects.toThrow(/budget/);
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
