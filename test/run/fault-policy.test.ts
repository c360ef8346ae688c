import { expect, test } from "vitest";
import { decideOnFault } from "../../src/run/fault-policy.js";

/** Faults that came while a worker was starting, and so at no position. */
const failedStarts = (reason, count) =>
  Array.from({ length: count }, (_, wave) => ({
    reason,
    suspects: 0,
    wave,
    ended: 5,
    hasAnswered: true,
  }));

test.each([
  ["crashed", 10],
  ["timeout", 2],
])("a worker that cannot start (%s) is given up after %i tries in a row", (reason, tries) => {
  const history = failedStarts(reason, tries);
  expect(decideOnFault(history.slice(0, -1), false)).toEqual({ forfeits: false });
  expect(decideOnFault(history, false)).toEqual({ forfeits: false, cannotRestart: true });
  const afterAnotherGame = history.with(-1, { ...history.at(-1), ended: 6 });
  expect(decideOnFault(afterAnotherGame, false)).toEqual({ forfeits: false });
});
