import { expect, test } from "vitest";
import { failureIn, waitBeforeRetry } from "../../../strategies/llm/failure.js";
import {
  benchModel,
  completion,
  countsOf,
  modelServer,
  serverError,
  withoutModelVariables,
} from "../../support/model-server.js";

withoutModelVariables();

const PASSING_FAULTS = [
  serverError(408, "Too slow"),
  serverError(409, "Conflict"),
  serverError(424, "The model failed"),
  completion("Guess: q", { finish: "insufficient_system_resource" }),
  completion("Guess: q", { finish: "abort" }),
  { body: { error: { code: 502, message: "The provider is down" } } },
  { text: '{"choices":[{"message":{"content":"Guess: q' },
  { text: "null" },
  completion(null, { usage: { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 } }),
  completion("\n", { usage: undefined }),
  completion("", { finish: "length", usage: { total_tokens: 0 } }),
  serverError(402, "Too much is in flight"),
];

async function expectOneRetry(fault) {
  const reply = { ...fault, headers: { "retry-after-ms": "1", "retry-after": "86400" } };
  const server = await modelServer((_, number) => (number === 0 ? reply : undefined));
  const { signal } = new AbortController();
  const report = await benchModel(server, "", { words: ["ee"], lives: 1, signal });
  const label = JSON.stringify(fault);
  expect(report.results[0].wins, label).toBe(1);
  expect(countsOf(report), label).toMatchObject({
    requests: 2,
    retries: 1,
    "moves asked for again": 0,
  });
}

// Side by side, since each waits half a second.
test("a request is sent again after a fault that may pass", () =>
  Promise.all(PASSING_FAULTS.map(expectOneRetry)));

test.each([
  serverError(429, "You exceeded your quota", { code: "insufficient_quota" }),
  serverError(429, "Come back tomorrow", { headers: { "retry-after": "86400" } }),
  serverError(401, "Incorrect API key"),
  serverError(402, "Add credit"),
  serverError(200, "Add credit first", { code: 402 }),
  serverError(404, "No such model"),
])("the run stops at once with: $body.error.message", async (fault) => {
  const server = await modelServer(() => fault);
  await expect(benchModel(server)).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringContaining(fault.body.error.message),
  });
  expect(server.requests).toHaveLength(1);
});

test.each([
  [{ body: [{ error: { message: "Why" } }] }, "Why"],
  [{ body: { object: "error", message: "Why" } }, "Why"],
  [{ body: { error: "Why" } }, "Why"],
  [{ body: { error: "Not Found", message: "Why" } }, "Why"],
  [{ body: { detail: [{ msg: "Why" }] } }, '[{"msg":"Why"}]'],
  [{ body: { error: { message: "Failed:", metadata: { raw: "Why" } } } }, "Failed: Why"],
  [{ body: { cause: "Why" } }, '{"cause":"Why"}'],
  [{ text: "<h1>\nWhy</h1>" }, "<h1> Why</h1>"],
])("the server's message is shown from %j", async (reply, shown) => {
  const server = await modelServer(() => ({ status: 404, ...reply }));
  await expect(benchModel(server)).rejects.toMatchObject({
    message: `The server at ${server.url} failed: 404 ${shown}`,
  });
});

test("a server that sends only empty replies stops the run, unless they used tokens", async () => {
  const crashed = await modelServer(() => completion(null, { usage: { total_tokens: 0 } }));
  await expect(benchModel(crashed, ",retries=1")).rejects.toMatchObject({
    code: "UNAVAILABLE",
    message: expect.stringContaining("empty, and used no tokens"),
  });
  expect(crashed.requests).toHaveLength(2);
  const { results } = await benchModel(await modelServer(() => completion("")));
  expect(results[0].forfeitsByReason).toEqual({ illegal: 1 });
});

test.each([
  [500, {}, 11],
  [429, { "retry-after": "0" }, 110],
  [429, { "retry-after-ms": "0" }, 110],
  [429, { "retry-after-ms": "5" }, 110],
  [429, { "retry-after": "Thu, 01 Jan 2015 00:00:00 GMT" }, 110],
  [429, { "retry-after-ms": "0", "retry-after": "60" }, 600],
  [402, { "retry-after": "0" }, 110],
  [503, {}, 430],
])("five retries of a %i with %j outlast %i seconds", (status, headers, seconds) => {
  const failure = failureIn({ status, headers: new Headers(headers) }, "Not now");
  const waits = Array.from({ length: 100 }, (_, earlier) => waitBeforeRetry(failure, earlier, 5));
  const total = waits.reduce((sum, ms = 0) => sum + ms) / 1000;
  expect(total).toBeGreaterThanOrEqual(seconds);
  expect(total).toBeLessThan(2.1 * seconds);
});
