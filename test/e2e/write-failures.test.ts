import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { e2eWorkspace, MAIN } from "../support/processes.js";
import { someWords } from "../support/words.js";

const { run, write, read, path, folder } = e2eWorkspace();
const words = someWords(400);
write("list.txt", words);

describe("our own failure to write", () => {
  const limited = (blocks, args) =>
    spawnSync(
      "sh",
      ["-c", `ulimit -f ${blocks}; exec "$@" > out.txt`, "sh", process.execPath, MAIN, ...args],
      { cwd: folder, encoding: "utf8" },
    );

  test.each(["bench pattern --words list.txt --format html", "words english"])(
    "the output of %s is status 1",
    (line) => {
      expect(limited(4, line.split(" "))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("Cannot write the output"),
      });
    },
  );

  test.each([
    "bench pattern --words list.txt --format html --output",
    "bench pattern --words list.txt --per-game --output",
    "words english --output",
    "bench pattern --words list.txt --force --out",
    "split list.txt --holdout 0.1 --force --test test.txt --train",
  ])("%s leaves the older file whole", (line) => {
    write("older.txt", "An older file.");
    const { status, stderr } = limited(2, [...line.split(" "), "older.txt"]);
    expect([status, read("older.txt")]).toEqual([1, "An older file."]);
    expect(stderr).toMatch(/No file was changed|Cannot write the output/);
    expect(stderr).not.toContain("are safe");
    expect(readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
  });

  test.each([false, true])(
    "a crash dump is status 1, and no forfeit (deterministic: %s)",
    (deterministic) => {
      write(
        "dying.mjs",
        `export default { name: "dying", deterministic: ${deterministic}, create: () => ({ guess: () => process.kill(process.pid, "SIGKILL") }) };`,
      );
      expect(limited(0, ["bench", "dying.mjs", "--words", "list.txt"])).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("a temporary file"),
      });
    },
  );

  test("a temporary file is status 1, and no forfeit", async () => {
    const args = ["bench", "exec:true", "frequency", "--games", "5"];
    for (const ending of [limited(40, args), await run(args, "", { TMPDIR: path("nowhere") })])
      expect(ending).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/Cannot write a temporary file.*TMPDIR/),
      });
  });
});
