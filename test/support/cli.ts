import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { afterAll, expect } from "vitest";
import { Io, main } from "./built.js";

/** Sets environment variables, and returns what they were. Undefined stands for not set. */
function swapEnvironment(env) {
  const before = {};
  for (const [name, value] of Object.entries(env)) {
    before[name] = process.env[name];
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  return before;
}

async function runInThisProcess(folder, args, input, env) {
  const output = { stdout: "", stderr: "" };
  const collect = (name) =>
    new Writable({
      write(chunk, _encoding, done) {
        output[name] += chunk;
        done();
      },
    });
  const stdin = Readable.from([Buffer.from(input)]);
  const io = new Io({
    stdin: () => stdin,
    stdout: collect("stdout"),
    stderr: collect("stderr"),
    // A command that hangs is stopped before its test times out, or it would hold up the next.
    catchInterrupts: () => AbortSignal.timeout(100_000),
  });
  const previousFolder = process.cwd();
  process.chdir(folder);
  const previousEnv = swapEnvironment(env);
  try {
    const status = await main(args, io);
    return { status, ...output };
  } finally {
    swapEnvironment(previousEnv);
    process.chdir(previousFolder);
  }
}

let lastCommand = Promise.resolve();

/** The working directory and the environment belong to the whole process, so commands take turns. */
function runAfterOthers(...parameters) {
  const result = lastCommand.then(() => runInThisProcess(...parameters));
  lastCommand = result.catch(() => {});
  return result;
}

/**
 * A folder outside the checkout, for one test file, in which commands run. They run one at a time
 * in the test's own process, and `input` is what a player types. To read a file from `-`, or to
 * send a signal, use `e2eWorkspace`.
 */
export function workspace(runCommand = runAfterOthers) {
  const folder = mkdtempSync(join(tmpdir(), "hangman-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const run = (args, input = "", env = {}) => runCommand(folder, args, input, env);

  return {
    folder,
    path,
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
