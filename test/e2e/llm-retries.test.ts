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
