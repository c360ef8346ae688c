import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import * as api from "../src/index.js";

test("the entry point exports no more than is promised", () => {
  expect(Object.keys(api).sort()).toEqual([
    "HangmanError",
    "createAnalyzer",
    "createGame",
    "createSolver",
    "defineStrategy",
    "evaluate",
    "formatReport",
    "loadWords",
    "playGame",
  ]);
});

test("the package's types need no other package's", () => {
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --target es2022".split(" ");
  const entries = ["src/index", "src/testing", "strategies/index"].map(
    (name) => `dist/${name}.d.ts`,
  );
  const tsc = spawnSync(
    process.execPath,
    ["node_modules/typescript/bin/tsc", ...flags, ...entries],
    { encoding: "utf8" },
  );
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
