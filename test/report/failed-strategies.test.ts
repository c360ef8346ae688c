import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import pattern from "../../strategies/pattern.js";
import { failsToStart, throwsOnGuess } from "../support/strategies.js";
import { someWords } from "../support/words.js";

const words = someWords(300);

describe("a strategy that cannot be run", () => {
  test("is listed separately, changes no comparison, and keeps its row", async () => {
    const alone = await evaluate({ strategies: [pattern, throwsOnGuess("zed")], words });
    const report = await evaluate({
      strategies: [failsToStart("ann"), pattern, throwsOnGuess("zed")],
      words,
    });
    expect(report.comparisons).toEqual(alone.comparisons);
    expect(parse(formatReport(report, "csv"), { columns: true })).toMatchObject([
      { strategy: "pattern", error: "" },
      { strategy: "zed", error: "zed has a bug" },
      { strategy: "ann", rank: "3", error: "failed to start: ann has no model" },
    ]);
    for (const format of ["table", "markdown", "html"]) {
      const text = formatReport(report, format);
      expect(text).toMatch(/Could not be run.{1,40}ann: ann has no model/s);
      expect(text.match(/\bann\b/g)).toHaveLength(2);
    }
  });

  test("is an error that gives every cause, if all of them fail", () =>
    expect(
      evaluate({ strategies: [failsToStart("a"), failsToStart("b")], words }),
    ).rejects.toMatchObject({
      code: "BAD_STRATEGY",
      message: expect.stringMatching(/a has no model.*b has no model/s),
    }));
});
