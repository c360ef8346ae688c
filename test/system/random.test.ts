import fc from "fast-check";
import { expect, test } from "vitest";
import { sample, sampleOrder, seededRandom } from "../../src/system/random.js";

test("every sample is the start of one order", () =>
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), fc.nat(), (size, seed) => {
      const items = Array.from({ length: size }, (_, at) => 3 * at);
      const order = sampleOrder(Int32Array.from(items), seededRandom(seed, "#test"));
      for (let count = 0; count <= size; count++)
        expect([...order.slice(0, count).sort()]).toEqual(
          sample(items, count, seededRandom(seed, "#test")),
        );
    }),
  ));
