import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, expect } from "vitest";

export const MAIN = resolve("dist/src/cli/main.js");

/** A folder outside the checkout, for one test file, in which the built command runs. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), "hangman-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);

  function start(args, env = {}) {
    const child = spawn(process.execPath, [MAIN, ...args], {
      cwd: folder,
      env: { ...process.env, ...env },
    });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    child.stdin.on("error", () => {});
    const ended = new Promise((done) => child.on("close", (status) => done({ status, ...output })));
    return { child, output, ended };
  }

  function run(args, input = "", env = {}) {
    const { child, ended } = start(args, env);
    child.stdin.end(input);
    return ended;
  }

  return {
    folder,
    path,
    start,
    run,
    read: (name) => readFileSync(path(name), "utf8"),
    write(name, content, mode) {
      writeFileSync(path(name), Array.isArray(content) ? `${content.join("\n")}\n` : content, {
        mode,
      });
      return path(name);
    },
    async json(args) {
      const { status, stdout, stderr } = await run([...args, "--format", "json"]);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    async refuses(args, message) {
      const { status, stdout, stderr } = await run(args);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).toMatch(message);
      expect(stderr).not.toMatch(/^\s+at /m);
    },
  };
}

export const withoutTiming = ({ timing: _, ...report }) => report;
export const resultOf = (report, name) => report.results.find(({ strategy }) => strategy === name);
export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries === 3000) throw new Error(`Still false: ${condition}`);
    await sleep(10);
  }
}

export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  if (state.error) throw state.error;
  return /^\s*[^Z\s]/.test(state.stdout);
}

const common = readFileSync("words/common.txt", "utf8").trim().split("\n");

/** About `count` real words. */
export const someWords = (count) =>
  common.filter((_, at) => at % Math.floor(common.length / count) === 3);
