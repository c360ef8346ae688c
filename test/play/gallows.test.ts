import fc from "fast-check";
import { expect, test } from "vitest";
import { drawGallows, SEVEN_PARTS, SIX_PARTS } from "../../src/play/gallows.js";
import { picture } from "../support/gallows.js";

test("the figure is complete exactly at the last life", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(SIX_PARTS, SEVEN_PARTS),
      fc.integer({ min: 1, max: 255 }),
      (figure, lives) => {
        const drawn = (misses) =>
          drawGallows(figure, { misses, livesLeft: lives - misses })
            .map((row) => `        ${row}\n`)
            .join("");
        expect([drawn(0), drawn(lives)]).toEqual([picture(0), picture(7)]);
        expect(drawn(lives - 1)).not.toBe(picture(7));
      },
    ),
  );
});
