import { expect, test, vi } from "vitest";
import { viewOf } from "../../src/embed/view-of.js";
import { createGame } from "../../src/game.js";

test("text that is too long is refused before it is normalized, which can take minutes", () => {
  const long = `a${"\u0301\u0323".repeat(1000)}`;
  const normalizing = vi.spyOn(String.prototype, "normalize");
  expect(() => createGame({ word: long })).toThrow(/more than 64/);
  expect(createGame({ word: "toad" }).guess(long)).toBe("invalid");
  expect(() => viewOf({ pattern: `_${long}` })).toThrow(/more than 64/);
  expect(() => viewOf({ pattern: "__", missed: [long] })).toThrow(/not a letter/);
  expect(() => viewOf({ pattern: "__", missedWords: [long] })).toThrow(/as long as/);
  expect([...viewOf({ pattern: "__", known: [long, "Ox"] }).candidates]).toEqual(["ox"]);
  expect(Math.max(...normalizing.mock.contexts.map((text) => text.length))).toBe(4);
});
