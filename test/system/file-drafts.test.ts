import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { FileDrafts } from "../../src/system/file-drafts.js";
import { workspace } from "../support/cli.js";

const { folder, path, read, write } = workspace();

test("if the last draft cannot be moved, every file is as it was", () => {
  const drafts = new FileDrafts();
  drafts.add(write("first", "old first"), "new", "first");
  drafts.add(path("second"), "new", "second");
  rmSync(drafts.add(write("third", "old third"), "new", "third"));
  expect(() => drafts.commit()).toThrow(/third.*No file was changed/);
  drafts.cleanUp();
  expect(readdirSync(folder).map(read)).toEqual(["old first", "old third"]);
});
