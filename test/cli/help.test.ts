import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run } = workspace();

test("every command's help starts with examples, and ends with the reader's flags", async () => {
  const { stdout } = await run([]);
  const commands = stdout.split("Commands:")[1].match(/(?<=^ {2})(?!help)\w+/gm);
  expect(commands).toContain("review");
  for (const command of commands) {
    const help = (await run([command, "--help"])).stdout;
    expect(help).toMatch(new RegExp(`^Examples:\n( {2}hangman ${command}\\b.*\n){2,3}\nUsage`));
    if (help.includes("--list-format"))
      expect(help.split("\n\n").at(-1)).toMatch(/^(Reading lists|For your own lists):/);
  }
});
