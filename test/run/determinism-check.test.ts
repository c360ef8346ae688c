import { describe, expect, test } from "vitest";
import { evaluate } from "../../src/index.js";
import { someWords } from "../support/words.js";

const words = someWords(200);

describe("a module", () => {
  test("that claims determinism falsely is found out, and gets its true figures", async () => {
    const stateful = (deterministic) => ({
      name: "stateful",
      deterministic,
      create() {
        let turn = 0;
        return {
          guess({ guessed }) {
            if (guessed === "") turn = 0;
            return "esiarntolcdupmghbyfvkwzxqj"[turn++];
          },
        };
      },
    });
    const [claimed, honest] = await Promise.all(
      [true, false].map((claim) => evaluate({ strategies: [stateful(claim)], words })),
    );
    expect(claimed.notes).toEqual([
      expect.stringContaining("claims to be deterministic but is not"),
      expect.stringContaining("--known english"),
    ]);
    expect(claimed.results).toEqual(honest.results);
  });
});
