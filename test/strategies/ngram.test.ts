import fc from "fast-check";
import { expect, test } from "vitest";
import { CharacterModel } from "../../strategies/ngram/model.js";
import { lists } from "../support/arbitraries.js";
import { alphabetOf } from "../support/reference.js";

test("its model's chances add up to 1 in every context", () => {
  fc.assert(
    fc.property(lists, fc.integer({ min: 1, max: 7 }), ({ known, secrets }, order) => {
      const model = new CharacterModel(known, alphabetOf([...known, ...secrets]), order);
      const symbols = [...Array(model.symbols.count).keys()];
      let row = model.start();
      for (const character of secrets.at(-1)) {
        const chances = symbols.map((symbol) => model.chances[model.cell(row, symbol)]);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 4);
        row = model.next(model.cell(row, model.symbols.of(character)));
      }
    }),
  );
});
