import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run } = workspace();

test("strategies lists the built-in strategies, with their options", async () => {
  expect((await run(["strategies"])).stdout).toMatch(
    /^random .*^frequency .*^pattern .*lookahead:width=\d.*ngram:order=/ms,
  );
});
