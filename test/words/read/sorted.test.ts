import fc from "fast-check";
import { expect, test } from "vitest";
import { readSorted } from "../../../src/words/read/sorted.js";

const word = fc.stringMatching(/^[abz]{1,3}$/);
/** The neighbours of a-z, what needs cleaning, and both sides of the limit on length. */
const oddLine = fc.constantFrom("", "a`", "z{", "aB", "b\r", "zé", "b".repeat(64), "b".repeat(65));

test("the sorted reader takes just the files whose lines are words of a-z in strict order", () => {
  const mostlyClean = fc.tuple(
    fc.uniqueArray(word, { minLength: 1 }),
    fc.array(fc.oneof(word, oddLine), { maxLength: 1 }),
  );
  const files = fc.oneof(
    { weight: 4, arbitrary: mostlyClean.map((parts) => parts.flat().sort()) },
    fc.array(word, { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(files, (lines) => {
      const isClean = lines.every(
        (line, at) => /^[a-z]{1,64}$/.test(line) && (at === 0 || lines[at - 1] < line),
      );
      const text = lines.join("\n");
      expect(readSorted(Buffer.from(`${text}\n`))?.words).toEqual(isClean ? lines : undefined);
      expect(readSorted(Buffer.from(`${text}z`))).toBeUndefined();
    }),
    { numRuns: 400 },
  );
});
