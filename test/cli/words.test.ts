import { expect, test } from "vitest";
import { workspace } from "../support/cli.js";

const { run } = workspace();

test("words lists the bundled lists, with their sizes", async () => {
  expect((await run(["words"])).stdout).toMatch(/^english +1\d\d,\d{3} words.*^common/ms);
});
