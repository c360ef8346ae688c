import fc from "fast-check";
import { expect, test } from "vitest";
import { operatorIn, shellLine, splitLine, throughShell } from "../../src/system/shell.js";

test.each([
  ["C:\\bots\\Zoé.ts:depth=2", "C:\\bots\\Zoé.ts:depth=2"],
  ["exec:ruby bot.rb", '"exec:ruby bot.rb"'],
  ["llm:a=1,b=2", '"llm:a=1,b=2"'],
  ["o'clock", `"o'clock"`],
  ["^(a|b)$", '"^(a|b)$"'],
  ["my bots\\", '"my bots\\\\"'],
  ['a "b" & c', '"a ""b"" & c"'],
  ["$(a) `b “c”", '"`$(a) ``b `“c`”"'],
  ["", '""'],
])("on Windows, %s is written %s", (word, written) =>
  expect(shellLine([word], "win32")).toBe(written),
);

test("on Windows, no operator is left outside double quotes", () => {
  const word = fc.string({ unit: fc.constantFrom(..."a \\\"'&|<>^;,(){}@#$`") });
  fc.assert(
    fc.property(fc.array(word), (words) =>
      /^[a \\]*$/.test(shellLine(words, "win32").replace(/"[^"]*"/g, "")),
    ),
  );
});

test("a POSIX line is split into the words that it was made of", () =>
  fc.assert(
    fc.property(fc.array(fc.string()), (words) => {
      expect(splitLine(shellLine(words, "linux"), "linux")).toEqual(words);
    }),
  ));

test("on Windows, a backslash is part of a path", () => {
  const line = String.raw`C:\bin\ruby "\\host\my bots\\" 'D:\b.rb'`;
  expect(splitLine(line, "win32")).toEqual(["C:\\bin\\ruby", "\\\\host\\my bots\\\\", "D:\\b.rb"]);
  expect(operatorIn("dir C:\\| sort", "win32")).toBe("|");
  expect(operatorIn("echo \\| sort", "linux")).toBeUndefined();
});

test.each([
  ["win32", "cmd", "/c"],
  ["darwin", "sh", "-c"],
])("on %s, a pipe is run by %s", (platform, ...shell) =>
  expect(splitLine(throughShell("a\\b | c", platform), platform)).toEqual([...shell, "a\\b | c"]),
);
