import { mkdirSync } from "node:fs";
import { basename, dirname } from "node:path";
import { expect, test } from "vitest";
import { findSource } from "../../src/plugin/source.js";
import { tempFileError } from "../../src/system/temp-files.js";
import { workspace } from "../support/cli.js";
import { passPlatform } from "../support/platform.js";

const { path, write } = workspace();
const FILES = ["notes.txt", "bot.CMD", "bot.bat", "bot.exe", "BOT.PY", "SOLVER.IPYNB"];
const IN_FOLDERS = ["both/run", "both/Run.cmd", "both/main.py", "posix/run", "ruby/bot.rb"];
for (const name of [...FILES, ...IN_FOLDERS]) {
  mkdirSync(dirname(path(name)), { recursive: true });
  write(name, "", 0o755);
}

test.each([
  ["win32", "bot.CMD", "bot.CMD"],
  ["win32", "bot.bat", "bot.bat"],
  ["win32", "bot.exe", "bot.exe"],
  ["win32", "both", "Run.cmd"],
  ["linux", "both", "run"],
  ["linux", "notes.txt", "notes.txt"],
])("on %s, %s starts %s", (platform, spec, program) => {
  passPlatform(platform);
  expect(findSource(path(spec)).command.map((word) => basename(word))).toEqual([program]);
});

test.each(["notes.txt", "posix", "ruby"])(
  "on Windows, %s is refused with advice for Windows",
  (spec) => {
    passPlatform("win32");
    const { why } = findSource(path(spec));
    expect(why).toContain(".cmd");
    expect(why).not.toMatch(/chmod|#!/);
  },
);

test("on Windows, a folder's run.cmd is part of its code", () => {
  passPlatform("win32");
  expect(findSource(path("both")).files).toContain(path("both/Run.cmd"));
});

test.each(["BOT.PY", "BOT.PY::pick", "SOLVER.IPYNB"])("%s is Python", (spec) =>
  expect(findSource(path(spec)).isPython).toBe(true),
);

test("on Windows, a starter's path may have backslashes", () => {
  passPlatform("win32");
  expect(findSource("strategies\\examples\\starter.ts").kind).toBe("module");
});

test.each([
  ["win32", "set TEMP "],
  ["darwin", "set TMPDIR "],
])("on %s, the advice on a full disk is to %s", (platform, advice) => {
  passPlatform(platform);
  expect(tempFileError({ code: "ENOSPC" }).message).toContain(advice);
});
