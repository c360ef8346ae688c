import { existsSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run, path, read, write, refuses } = workspace();

test("never overwrites a file, or writes through a link", async () => {
  write("mine.py", "my work");
  symlinkSync("elsewhere.py", path("link.py"));
  for (const file of ["mine.py", "link.py"]) await refuses(["init", file], /already exists/);
  expect([read("mine.py"), existsSync(path("elsewhere.py"))]).toEqual(["my work", false]);
});

test.each(["mine.rb", "mine", ".py"])("has no starter for %s", (file) =>
  refuses(["init", file], /\.py, \.ts, \.js or \.java/),
);

test("a file's name stays text, in the code and in the commands", async () => {
  const { stdout } = await run(["init", 'new/a "$&".ts']);
  expect(read('new/a "$&".ts')).toContain('name: "a \\"$&\\"",');
  expect(stdout).toContain(`hangman check './new/a "$&".ts'`);
});

test.each([
  ["Mine", "Mine"],
  ["my-bot", "Starter"],
  ["Scanner", "Starter"],
])("the class in %s.java is called %s", async (file, name) => {
  await run(["init", `${file}.java`]);
  expect(read(`${file}.java`)).toContain(`\nclass ${name} {`);
});
