import { describe, expect, test } from "vitest";
import { e2eWorkspace } from "../support/processes.js";
import { until } from "../support/until.js";

const { start } = e2eWorkspace();

describe("a session of play", () => {
  test("tells the word on Ctrl-C", async () => {
    const { child, output, ended } = start(["play", "--word", "toad"]);
    await until(() => output.stdout.endsWith("Guess? "));
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      status: 130,
      stdout: expect.stringContaining('The word was "toad"'),
      stderr: "",
    });
  });
});
