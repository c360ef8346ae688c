import { split } from "shlex";
import { expect, test } from "vitest";
import { e2eWorkspace, isInstalled } from "../support/processes.js";
import { resultOf } from "../support/reports.js";
import { someWords } from "../support/words.js";

const { run, json, write } = e2eWorkspace();
const FLAGS = ["--words", write("list.txt", someWords(30))];

test.for([
  ["mine.py", "python3"],
  ["mine.ts", "node"],
  ["mine.js", "node"],
  ["mine.java", "javac"],
])("the commands that init %s prints lead to a leaderboard", async ([file, program], { skip }) => {
  skip(!isInstalled(program), `${program} is not installed`);
  const { stdout } = await run(["init", file]);
  const [check, bench] = stdout
    .match(/(?<=^ +hangman ).*/gm)
    .map((line) => [...split(line), ...FLAGS]);
  expect((await json(check)).results[0].ok).toBe(true);
  const report = await json([...bench, "--threads", "1"]);
  expect(resultOf(report, "mine").winsByGuesses).toEqual(resultOf(report, "pattern").winsByGuesses);
});
