import { expect } from "vitest";
import { AnswerTimes } from "../../src/engine/answer-times.js";
import { trialOf, wordIdOf } from "../../src/engine/task.js";
import { TaskMemory } from "../../src/engine/task-memory.js";
import { recordOf } from "../../src/game/record.js";
import { FaultRecovery } from "../../src/run/fault-recovery.js";
import { LoopRounds, WalkRounds } from "../../src/run/rounds.js";
import { playRounds } from "../../src/run/scheduler.js";
import { seededRandom } from "../../src/system/random.js";
import { openPacked } from "../../src/words/layout.js";
import { WordIndex } from "../../src/words/word-index.js";
import { openingOf, pack } from "./games.js";
import { playPlainly } from "./reference.js";

const LETTERS = "esiarntolcdupmghbyfvkwzxqj";
export const LIVES = 12;
const RULES = { lives: LIVES, wordGuesses: false };

/** The game that a fake pool plays if it meets no fault. */
export const faultlessGame = (word) =>
  playPlainly(word, [], LIVES, (_, guessed) => LETTERS[guessed.length]);

export function expectFaultless(games) {
  for (const game of games) expect(game).toMatchObject(faultlessGame(game.word));
}

export function forfeitCounts(games) {
  const counts = {};
  for (const { reason } of games) if (reason) counts[reason] = (counts[reason] ?? 0) + 1;
  return counts;
}

/**
 * A pool that guesses `LETTERS` in turn, with no process and no clock. `script` sees each question,
 * and may answer with a fault: "timeout", "crashed", "vanished" (a crash that names no position) or
 * "outage". Tasks finish in a seeded order.
 */
export class FakePool {
  times = new AnswerTimes();
  asked = [];
  ended = [];
  faults = 0;
  retries = 0;
  mostAtOnce = 0;
  #atOnce = 0;
  #memory;

  constructor({ deterministic, asksPerSlice = 1000, seed = 1 }, script = () => undefined) {
    Object.assign(this, { deterministic, asksPerSlice, script });
    this.random = seededRandom(seed, "#replies");
  }

  async start(_size, { words }) {
    this.index = new WordIndex(openPacked(words));
    return { deterministic: this.deterministic, batches: false };
  }

  async run(task, onResults) {
    this.#atOnce += task.concurrency;
    this.mostAtOnce = Math.max(this.mostAtOnce, this.#atOnce);
    if (task.retryAfter !== undefined) this.retries++;
    do await undefined;
    while (this.random() < 0.8);
    this.#memory = TaskMemory.for(task, RULES, this.#memory);
    const ending = this.#play(task);
    this.#atOnce -= task.concurrency;
    if (this.random() < 0.3) onResults(this.#memory.read());
    return { ...ending, results: this.#memory.read() };
  }

  async close() {}

  #play(task) {
    const isLoop = task.method === "loop";
    const isDue = (branch) => !task.due || branch.games.some((game) => task.due.includes(game));
    let open = isLoop
      ? task.branches[0].games.map((game) => ({ path: [], games: [game] }))
      : task.branches;
    const warmUp = task.warmUp !== undefined && this.#ask({ path: [], games: [task.warmUp] });
    if (warmUp) return this.#fault(warmUp, [], false);
    for (let asks = 0; ; ) {
      // The loop cannot hand back a game that has begun.
      const mayAsk = (branch) =>
        isDue(branch) && (asks < this.asksPerSlice || (isLoop && branch.path.length > 0));
      const waiting = open.filter(mayAsk).slice(0, task.concurrency);
      if (waiting.length === 0) break;
      const kind = waiting.map((branch) => this.#ask(branch)).find(Boolean);
      if (kind) return this.#fault(kind, waiting, asks > 0 || task.warmUp !== undefined);
      const answered = waiting.flatMap((branch) => this.#answer(branch));
      open = [...answered, ...open.filter((branch) => !waiting.includes(branch))];
      asks += waiting.length;
    }
    const left = open.map((branch) => branch.games[0]);
    return { rest: isLoop && left.length > 0 ? [{ path: [], games: left }] : open };
  }

  #positionOf({ path, games: [game] }) {
    return openingOf(this.index, wordIdOf(game), LIVES).afterAll(path);
  }

  #ask(branch) {
    const { pattern, guessed } = this.#positionOf(branch);
    this.asked.push(`${pattern} ${guessed}`);
    const words = branch.games.map((game) => this.index.word(wordIdOf(game)));
    return this.script({ pattern, guessed, words });
  }

  /** The branches that follow from the answer, less the games that it ends. */
  #answer({ path, games }) {
    const next = [...path, this.index.alphabet.numberOf(LETTERS[path.length])];
    const groups = new Map();
    for (const game of games) {
      const position = this.#positionOf({ path: next, games: [game] });
      if (position.isOver) {
        const { results } = this.#memory;
        results.begin(position, undefined, trialOf(game));
        results.addWord(wordIdOf(game));
        results.commit();
        this.ended.push({ word: position.word, trial: trialOf(game) });
      } else {
        groups.set(position.pattern, [...(groups.get(position.pattern) ?? []), game]);
      }
    }
    return [...groups.values()].map((group) => ({ path: next, games: group }));
  }

  #fault(kind, waiting, hadAnswered) {
    if (kind === "outage") return { failure: { code: "UNAVAILABLE", message: "down" } };
    const suspects = (kind === "vanished" ? [] : waiting).map(({ path, games: [game] }) => ({
      exampleWord: wordIdOf(game),
      trial: trialOf(game),
      path,
    }));
    this.faults++;
    const reason = kind === "timeout" ? kind : "crashed";
    return { fault: { reason, error: kind, suspects, hadAnswered } };
  }
}

/** Has the real scheduler play the words, in this order, on a fake pool. */
export async function playScripted(words, options, script) {
  const { deterministic, workers = 1, gamesPerWorker = 1, games = [] } = options;
  const { index, secrets } = pack({ secrets: words, known: words });
  const pool = new FakePool(options, script);
  await pool.start(workers, { words: index.packed.bytes });
  const concurrency = workers * gamesPerWorker;
  const execution = {
    workers,
    concurrency,
    rounds: { first: concurrency, growth: 2, largest: 64 },
  };
  await playRounds(
    {
      ...execution,
      pool,
      index,
      faults: new FaultRecovery(index, LIVES, secrets.toSorted()),
      deterministic,
      signal: new AbortController().signal,
      onEvent() {},
    },
    deterministic ? new WalkRounds(index, secrets, execution) : new LoopRounds(secrets, execution),
    { onGame: (game) => games.push(recordOf(game, "fake", index.word(game.wordId))) },
  );
  return { ...pool, games };
}
