import { beforeAll, describe, expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, json, read, write } = workspace();
const words = someWords(300);
write("list.txt", words);
write("broken.mjs", "export default {");

describe("--fail-if-worse", () => {
  beforeAll(async () => {
    const save = (line) => json(["bench", "--words", "list.txt", ...line.split(" ")]);
    await Promise.all([
      save("pattern entropy --length 5 --out five.jsonl"),
      save("pattern --length 6 --out six.jsonl"),
      save("frequency --out weak.jsonl"),
      save("pattern --lives 7 --out seven.jsonl"),
    ]);
    write("empty.jsonl", [read("weak.jsonl").split("\n")[0]]);
  });

  test.each([
    ["bench frequency pattern", 0, /^$/],
    ["bench pattern pattern", 0, /^$/],
    ["bench pattern frequency", 1, /failed: frequency is worse/],
    ["bench frequency pattern --baseline pattern --per-game", 1, /failed: frequency is worse/],
    ["bench pattern broken.mjs", 1, /failed: broken could not be run/],
    ["bench broken.mjs pattern", 1, /failed: broken could not be run/],
    ["bench pattern", 1, /nothing to compare/],
    ["compare weak.jsonl five.jsonl", 1, /pattern did not play the same secrets/],
    ["compare five.jsonl weak.jsonl", 1, /failed: frequency is worse/],
    ["compare five.jsonl six.jsonl", 1, /pattern.*too few.*--length/],
    ["compare five.jsonl seven.jsonl", 1, /failed: seven\.jsonl is left out/],
    ["compare five.jsonl empty.jsonl", 1, /failed: frequency is left out/],
  ])("%s exits %i", async (line, expected, message) => {
    const list = line.startsWith("bench") ? ["--words", "list.txt"] : [];
    const { status, stderr } = await run([...line.split(" "), ...list, "--fail-if-worse"]);
    expect({ status, stderr }).toEqual({
      status: expected,
      stderr: expect.stringMatching(message),
    });
  });
});
