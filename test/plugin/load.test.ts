import { describe, expect, test } from "vitest";
import { loadStrategy, whereThrown } from "../../src/plugin/load.js";
import { findSource } from "../../src/plugin/source.js";
import { workspace } from "../support/cli.js";

const { write } = workspace();

describe("a module", () => {
  test.each(["ts", "mjs", "cjs"])("in .%s has its throw traced to the line", async (extension) => {
    const head = extension === "ts" ? 'import "node:fs";\ninterface A {\n  a: 1;\n}' : "\n\n\n";
    const exported = extension === "cjs" ? "module.exports =" : "export default";
    const file = write(
      `a (1).${extension}`,
      `${head}\n${exported} { create() {\n  JSON.parse("{");\n} };`,
    );
    const { strategy } = await loadStrategy(findSource(file) as never);
    const thrown = await (async () => strategy.create({} as never))().catch((error) => error);
    expect(whereThrown(thrown)).toBe(`${file}:6`);
    expect(whereThrown(null)).toBeUndefined();
  });
});
