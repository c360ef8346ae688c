import { mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { expandPatterns, pathKey } from "../../src/system/paths.js";
import { workspace } from "../support/cli.js";

const { folder, path, write } = workspace();
for (const name of ["class [1]/ann/deep", "class [1]/ben", "odd"])
  mkdirSync(path(name), { recursive: true });
for (const name of ["class [1]/Cy.py", "class [1]/.hidden", "class [1]/ann/main.py"])
  write(name, "");
for (const name of ["a*", "ab", "(x) 1", "{y,z}", "!n"]) write(`odd/${name}`, "");

test.each([
  ["linux", "class [1]/*", ["class [1]/Cy.py", "class [1]/ann", "class [1]/ben"]],
  ["linux", "class [1]/*/", ["class [1]/ann", "class [1]/ben"]],
  ["linux", "*/a??/main.py", ["class [1]/ann/main.py"]],
  ["linux", "odd/(x)*", ["odd/(x) 1"]],
  ["linux", "odd/{y,z*", ["odd/{y,z}"]],
  ["linux", "odd/!*", ["odd/!n"]],
  ["win32", "class [1]\\*.PY", ["class [1]\\Cy.py"]],
  ["win32", "class [1]\\*\\", ["class [1]\\ann", "class [1]\\ben"]],
  ["darwin", "class [1]/c*", ["class [1]/Cy.py"]],
])("on %s, %s is expanded", (platform, pattern, matches) =>
  expect(expandPatterns([`${folder}/${pattern}`], platform)).toEqual(
    matches.map((match) => `${folder}/${match}`),
  ),
);

test("a file's very name, and whatever matches nothing, stay as they are", () => {
  const args = [path("odd/a*"), path("class [1]/*.PY"), path("lost/*"), "exec:ls /*.x", "llm:a=b?"];
  expect(expandPatterns(args, "linux")).toEqual(args);
});

test.each([
  ["win32", true],
  ["darwin", true],
  ["linux", false],
])("on %s, spellings of a path have one key", (platform, ignoresCase) => {
  const key = (name) => pathKey(`${folder}/${name}`, platform);
  symlinkSync(path("odd"), path(platform));
  const before = key(`odd/${platform}.jsonl`);
  expect(key(`${platform}/./${platform}.jsonl`)).toBe(before);
  expect(key(`odd/${platform}.JSONL`) === before).toBe(ignoresCase);
  write(`odd/${platform}.jsonl`, "");
  expect(key(`${platform}/${platform}.jsonl`)).toBe(before);
});
