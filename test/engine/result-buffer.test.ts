import fc from "fast-check";
import { expect, test } from "vitest";
import { readEntries } from "../../src/engine/result-buffer.js";
import { TaskMemory } from "../../src/engine/task-memory.js";
import { MAX_ERROR_LENGTH } from "../../src/game/ending.js";
import { games } from "../support/generated-games.js";

test("results that fill a task's memory come back whole from a copy that is kept up to date", () =>
  fc.assert(
    fc.property(games, fc.integer({ min: 200, max: 900 }), ({ opening, index, next }, every) => {
      const task = { branches: [{ path: [], games: [0] }], concurrency: 1 };
      const rules = { lives: opening.livesLeft, wordGuesses: false };
      const [memory, copy] = [TaskMemory.for(task, rules), TaskMemory.for(task, rules)];
      const catchUp = () => copy.apply(memory.changes({ withQuestions: false }));
      const position = opening.play(next(""), false);
      const forfeit = { reason: "threw", error: "語".repeat(MAX_ERROR_LENGTH) };
      let count = 0;
      while (!memory.results.isFull) {
        memory.results.begin(position, forfeit, count % 7);
        memory.results.addWord(count);
        memory.results.commit();
        if (++count % every === 0) catchUp();
      }
      catchUp();
      const read = [];
      readEntries(copy.read().entries, index.alphabet.letters, (game) => read.push(game));
      const isWhole = (game, at) =>
        game.wordId === at &&
        game.trial === at % 7 &&
        game.guesses === next("") &&
        game.forfeit.error === forfeit.error;
      expect([read.length, read.findIndex((game, at) => !isWhole(game, at))]).toEqual([count, -1]);
    }),
    { numRuns: 3 },
  ));
