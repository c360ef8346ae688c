import { spawn, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { workspace } from "./cli.js";

export const MAIN = resolve("dist/src/cli/main.js");

function startCommand(folder, args, env = {}) {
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

function runInNewProcess(folder, args, input, env) {
  const { child, ended } = startCommand(folder, args, env);
  child.stdin.end(input);
  return ended;
}

/** A `workspace` in which each command is a real process. `start` does not wait for it to end. */
export function e2eWorkspace() {
  const tools = workspace(runInNewProcess);
  return { ...tools, start: (args, env) => startCommand(tools.folder, args, env) };
}

export const isInstalled = (program) => spawnSync(program, ["--version"]).status === 0;

export function isRunning(pid) {
  const state = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  if (state.error) throw state.error;
  return /^\s*[^Z\s]/.test(state.stdout);
}
