import fc from "fast-check";
import { isLetter } from "./reference.js";

const run = (first, count) =>
  Array.from({ length: count }, (_, at) => String.fromCodePoint(first + at));

/** Small, so that words share positions; past 32 letters; beyond 16 bits; and the largest allowed. */
const LETTER_SETS = [
  ["a", "b", "c"],
  Array.from("aeéñzß"),
  [...run(0x430, 32), ...run(0x3b1, 9)],
  run(0x10428, 4),
  run(0x4e00, 255),
];

function wordOf(letters, length) {
  const character = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...letters) },
    fc.constantFrom("-", "7"),
  );
  return fc
    .array(character, { minLength: length, maxLength: length })
    .filter((characters) => characters.some(isLetter))
    .map((characters) => characters.join(""));
}

/** Words that differ from one another in a place or two, so that long ones stay together too. */
function relativesOf(letters, length) {
  const changes = fc.array(fc.tuple(fc.nat(length - 1), fc.constantFrom(...letters)), {
    maxLength: 3,
  });
  return fc
    .tuple(wordOf(letters, length), fc.array(changes, { minLength: 1, maxLength: 70, size: "max" }))
    .map(([word, edits]) =>
      edits.map((edit) =>
        edit
          .reduce((characters, [at, letter]) => characters.with(at, letter), Array.from(word))
          .join(""),
      ),
    );
}

const listsOf = (letterSets, lengths) =>
  fc.constantFrom(...letterSets).chain((letters) =>
    fc
      .array(
        fc.constantFrom(...lengths).chain((length) => relativesOf(letters, length)),
        { minLength: 1, maxLength: 3 },
      )
      .map((families) => {
        const words = [...new Set(families.flat())];
        const spread = letters.length > 32 ? letters : [];
        return {
          secrets: words.filter((_, at) => at % 5 !== 4),
          known: [...new Set([...words.filter((_, at) => at % 4 !== 1), ...spread])],
        };
      }),
  );

/** Secrets and known words that overlap in part. */
export const lists = listsOf(LETTER_SETS, [1, 2, 3, 5, 16, 17, 32, 33, 64]);

/** Without the longest words and the largest alphabet, on which a spelling model takes seconds. */
export const smallLists = listsOf(LETTER_SETS.slice(0, -1), [1, 2, 3, 5, 17]);
