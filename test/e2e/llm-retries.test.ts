import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import {
  benchModel,
  countsOf,
  modelServer,
  serverError,
  withoutModelVariables,
} from "../support/model-server.js";

withoutModelVariables();

describe("the server", () => {
  test.each([
    ["limits the rate", serverError(429, "Slow down", { headers: { "retry-after": "1" } }), 990],
    ["fails", serverError(503, "Busy"), 350],
    ["drops the connection", "drop", 350],
    [
      "sends its error as a reply",
      { body: { choices: [{ message: {}, finish_reason: "error" }] } },
      350,
    ],
    ["sends no completion", { body: { hello: 1 } }, 350],
  ])("%s, and is asked again after a wait", async (_, fault, leastMs) => {
    const server = await modelServer((_, number) => (number === 1 ? fault : undefined));
    const report = await benchModel(server, "", { timeout: leastMs > 900 ? 0.9 : undefined });
    expect(report.results[0].wins).toBe(1);
    expect(countsOf(report).retries).toBe(1);
    expect(server.requests[2].at - server.requests[1].at).toBeGreaterThanOrEqual(leastMs);
  });

  test("takes one request at a time, even those that we abandon, which costs no game", async () => {
    let queue = Promise.resolve();
    const server = await modelServer(() => {
      queue = queue.then(() => sleep(200));
      return queue;
    });
    const words = Array.from({ length: 16 }, (_, at) => "e".repeat(at + 2));
    const report = await benchModel(server, "", { words, timeout: 0.5 });
    expect(report.results[0]).toMatchObject({ wins: words.length, forfeits: 0 });
  });

  test("has been too slow for eight requests at once, and then gets four", async () => {
    const server = await modelServer(async (_, number) => {
      if (number === 80) server.mostOpen = 0;
      return number === 0 ? "hang" : sleep(100);
    });
    const words = Array.from({ length: 24 }, (_, at) => "ti".padEnd(at + 2, "e"));
    const report = await benchModel(server, "", { words, timeout: 0.6 });
    expect([report.results[0].forfeits, server.mostOpen]).toEqual([0, 4]);
  });

  test("is late once, which costs nothing; with one position, which costs its game; or with all", async () => {
    const resultWith = async (script) =>
      (await benchModel(await modelServer(script), "", { timeout: 0.7 })).results[0];
    expect(await resultWith((_, number) => (number === 1 ? "hang" : undefined))).toMatchObject({
      wins: 1,
    });
    expect(
      await resultWith(({ messages }) =>
        /guessed: e$/m.test(messages[1]?.content) ? "hang" : undefined,
      ),
    ).toMatchObject({ forfeitsByReason: { timeout: 1 } });
    await expect(
      benchModel(await modelServer(() => "hang"), "", { timeout: 0.1 }),
    ).rejects.toMatchObject({ code: "UNAVAILABLE" });
  });
});
