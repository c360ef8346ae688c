import { expect, test } from "vitest";
import { evaluate, formatReport } from "../../src/index.js";
import { singleSpaced } from "../support/reports.js";

const alphabetical = {
  name: "alphabetical",
  create: ({ alphabet }) => ({ guess: ({ guessed }) => alphabet[guessed.length] }),
};

test.each([
  [9, 0],
  [10, 0],
  [11, 1],
  [47, 37],
])(
  "of %i words that tie as the hardest, %i are counted and not listed",
  async (count, unlisted) => {
    const lost = Array.from({ length: count }, (_, at) => "z".repeat(at + 1));
    const report = await evaluate({ strategies: [alphabetical], words: [...lost, "a", "ab", "b"] });
    expect(report.results[0]).toMatchObject({
      hardestWords: [...lost, "b"].slice(0, 10),
      equallyHardWords: unlisted,
    });
    for (const format of ["table", "markdown", "html"]) {
      const text = singleSpaced(formatReport(report, format, { details: true }));
      const shown = /zzzzzzzzz[^\d.]{1,60}(\d+) (?:more|other)/.exec(text)?.[1];
      expect(shown, format).toBe(unlisted > 0 ? String(unlisted) : undefined);
    }
  },
);
