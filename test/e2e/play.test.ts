import { spawn } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { e2eWorkspace, isInstalled, MAIN } from "../support/processes.js";
import { emulator } from "../support/terminal.js";
import { until } from "../support/until.js";

const { start, write, folder } = e2eWorkspace();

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

// `script` gives the command a real pseudo-terminal. `stty` then shows what it left behind.
describe.skipIf(!isInstalled("script"))("the board restores a real terminal", () => {
  write("crash.mjs", "process.on('SIGUSR2', () => { throw new Error('boom') })");
  const command = `sh -c 'echo "pid $$"; exec "$NODE" --import ./crash.mjs "$MAIN" play --word toad'`;

  test.each([
    ["Esc", { key: "\x1b" }, /The word was "toad".*status 0/s],
    ["Ctrl-D", { key: "\x04" }, /The word was "toad".*status 0/s],
    ["Ctrl-C", { key: "\x03" }, /The word was "toad".*status 130/s],
    ["SIGTERM", { signal: "SIGTERM" }, /The word was "toad".*status 143/s],
    ["a crash", { signal: "SIGUSR2" }, /Error: boom.*status 1/s],
  ])("after %s", async (_, { key, signal }, farewell) => {
    const { terminal, text, isRestored } = emulator(200, 60);
    const child = spawn(
      "script",
      ["-qc", `${command}; echo "status $?"; stty -a; echo over`, "/dev/null"],
      {
        cwd: folder,
        env: { ...process.env, TERM: "xterm", SHELL: "/bin/sh", NODE: process.execPath, MAIN },
      },
    );
    onTestFinished(() => child.kill());
    let output = "";
    child.stdout.on("data", (chunk) => {
      output += chunk;
      terminal.write(chunk);
    });
    await until(() => text().includes("Press a letter"));
    child.stdin.write("a");
    await until(() => text().includes("_ _ a _"));
    expect(isRestored()).toBe(false);
    if (key) child.stdin.write(key);
    else process.kill(Number(output.match(/pid (\d+)/)[1]), signal);
    await until(() => text().endsWith("over"));
    expect(text()).toMatch(farewell);
    expect(text()).toMatch(/\sicanon\s.*\secho\s/s);
    expect(isRestored()).toBe(true);
  });
});
