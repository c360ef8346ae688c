import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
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
import { someWords } from "../../support/words.js";

const { write, read, path, refuses } = workspace();
const words = someWords(12);
write("list.txt", words);
withoutModelVariables();

const linesOf = (name) =>
  read(name)
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

test("each request gets a line, whether it was answered, rejected or only a test", async () => {
  const answer = completion({ content: "Guess: E", reasoning_content: "A vowel." });
  const server = await modelServer((_, number) => (number === 0 ? serverError(400, "No") : answer));
  await benchModel(server, `,log=${path("lines.jsonl")}`, { words: ["ee"] });
  const [rejected, sample, answered] = linesOf("lines.jsonl");
  expect(rejected).toMatchObject({ reply: "", move: null, usage: null, error: "400 No" });
  expect(sample).toMatchObject({ reply: "Guess: E", move: null, test: true });
  expect(answered).toEqual({
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    model: "m:1b",
    messages: server.requests[2].messages,
    reply: "Guess: E",
    reasoning: "A vowel.",
    finishReason: "stop",
    move: "e",
    usage: answer.body.usage,
    ms: expect.any(Number),
  });
});

test("the totals equal the sums in the log, however often the run is stopped while replies arrive", async () => {
  const eventsByRequest = new Map();
  const server = await modelServer((_, number) => eventsByRequest.get(number)?.());
  const after = (requests, event) => eventsByRequest.set(server.requests.length + requests, event);
  const resume = (options, signal) =>
    benchModel(server, `,log=${path("sums.jsonl")}${options}`, {
      words,
      out: path("run.jsonl"),
      resume: true,
      signal,
    });
  for (const requests of [9, 24]) {
    const interrupt = new AbortController();
    after(requests, () => interrupt.abort(new Error("Interrupted")));
    await expect(resume("", interrupt.signal)).rejects.toThrow("Interrupted");
    after(requests, () => completion("Gu", { finish: "error" }));
    await expect(resume(",retries=0")).rejects.toMatchObject({ code: "UNAVAILABLE" });
    await expect(resume(",budget=30")).rejects.toThrow(/budget/);
  }
  const counts = countsOf(await resume(""));
  const lines = linesOf("sums.jsonl");
  const sum = (field) => lines.reduce((total, { usage }) => total + usage[field], 0);
  expect(lines.length).toBeLessThan(server.requests.length);
  expect(counts).toMatchObject({
    requests: lines.length,
    tokens: sum("total_tokens"),
    "input tokens": sum("prompt_tokens"),
    "output tokens": sum("completion_tokens"),
  });
});

test("a last line that was cut short does not spoil the next", async () => {
  const log = write("torn.jsonl", '{"time":"2025-01-01","model":"m","mess');
  await benchModel(await modelServer(), `,log=${log}`, { words: ["ee"] });
  expect(JSON.parse(read("torn.jsonl").split("\n")[1]).move).toBe("e");
});

test("a file that is not a log is left as it is, in any command", async () => {
  const server = await modelServer();
  await benchModel(server, "", { out: path("saved.jsonl") });
  write("prompt.txt", "Play.");
  for (const name of ["list.txt", "prompt.txt", "saved.jsonl"]) {
    const before = read(name);
    const spec = specFor(server, `,prompt=prompt.txt,log=${name}`);
    for (const command of ["bench", "watch"])
      await refuses([command, spec, "--words", "list.txt"], /something other than a log/);
    expect(read(name)).toBe(before);
  }
});

test("the log is not the file behind --out, under any name, even before that exists", async () => {
  const server = await modelServer();
  const refusesOut = (log, out) =>
    refuses(
      ["bench", specFor(server, `,log=${log}`), "--words", "list.txt", "--force", "--out", out],
      /writes to that file/,
    );
  symlinkSync("new.jsonl", path("link.jsonl"));
  for (const log of ["new.jsonl", path("new.jsonl"), "link.jsonl"])
    await refusesOut(log, "new.jsonl");
  expect(existsSync(path("new.jsonl"))).toBe(false);
  await benchModel(server, `,log=${path("new.jsonl")}`);
  await refusesOut("new.jsonl", "link.jsonl");
  expect(linesOf("new.jsonl")).toHaveLength(server.requests.length);
});

test("a log that cannot be written is refused at the start, or else stops the run", async () => {
  const server = await modelServer(() => rmSync(path("logs"), { recursive: true }));
  const bench = () => benchModel(server, `,log=${path("logs/log.jsonl")}`);
  await expect(bench()).rejects.toMatchObject({ code: "BAD_OPTION" });
  mkdirSync(path("logs"));
  await expect(bench()).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringContaining("Cannot write to the log"),
  });
});
