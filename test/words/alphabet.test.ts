import fc from "fast-check";
import { expect, test } from "vitest";
import { lists } from "../support/arbitraries.js";
import { pack } from "../support/games.js";
import { alphabetOf } from "../support/reference.js";

test("the alphabet is every letter of both lists, with a-z whole", () =>
  fc.assert(
    fc.property(lists, (words) => {
      expect(pack(words).index.alphabet.letters).toEqual(
        alphabetOf([...words.secrets, ...words.known]),
      );
    }),
  ));
