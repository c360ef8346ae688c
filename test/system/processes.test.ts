import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { spawnContained } from "../../src/system/processes.js";
import { removeByExit } from "../../src/system/temp-files.js";
import { workspace } from "../support/cli.js";

const { folder, path, write, read } = workspace();
mkdirSync(path("System32"));
write("System32/taskkill.exe", ["#!/bin/sh", `echo "$@" > '${folder}'/"$4"`], 0o755);

function startOnWindows(...command) {
  vi.stubEnv("SystemRoot", folder);
  return spawnContained(command, { stdio: "ignore" }, "win32");
}

test("on Windows, taskkill is asked to end the tree, and the process ends even if it does not", async () => {
  const { child, kill } = startOnWindows("sleep", "60");
  kill();
  expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
  expect(read(String(child.pid))).toBe(`/T /F /PID ${child.pid}\n`);
});

test("on Windows, the id of a process that has ended is left alone", async () => {
  const { child, kill } = startOnWindows("true");
  await once(child, "exit");
  kill();
  expect(existsSync(path(String(child.pid)))).toBe(false);
});

test("a folder that cannot be removed is no error", () =>
  expect(removeByExit(path("x".repeat(300)))).not.toThrow());
