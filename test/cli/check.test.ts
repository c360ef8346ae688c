import { mkdirSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";
import { someWords } from "../support/words.js";

const { run, write, path } = workspace();
const words = someWords(20);
write("list.txt", words);

test("check prints JSON, CSV and Markdown", async () => {
  const folders = ["=a|<b>", "__MACOSX"];
  for (const name of folders) mkdirSync(path(name));
  const specs = ["good=frequency", ...folders];
  const [asJson, asCsv, asMarkdown] = await Promise.all(
    ["json", "csv", "markdown"].map((format) =>
      run(["check", ...specs, "--words", "list.txt", "--format", format]),
    ),
  );
  expect([asJson.status, asCsv.status, asMarkdown.status]).toEqual([1, 1, 1]);
  expect(JSON.parse(asJson.stdout).results).toMatchObject([
    { strategy: "good", spec: "good=frequency", ok: true },
    { strategy: "=a|<b>", ok: false },
  ]);
  const rows = parse(asCsv.stdout, { columns: true });
  expect(rows).toHaveLength(8);
  expect(rows[7]).toMatchObject({ strategy: "'=a|<b>", check: "starts", ok: "false" });
  expect(asMarkdown.stdout).toMatch(/## =a\\\|&lt;b&gt;\n.*\| starts \| \*\*FAIL\*\* \|.*empty/s);
});
