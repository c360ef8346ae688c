import { ResultBuffer } from "../../src/engine/result-buffer.js";
import { wordIdOf } from "../../src/engine/task.js";
import { recordOf } from "../../src/game/record.js";
import { emptyMetrics } from "../../src/plugin/metrics.js";
import { FaultRecovery } from "../../src/run/fault-recovery.js";
import { loopRounds, WalkRounds } from "../../src/run/rounds.js";
import { playRounds } from "../../src/run/scheduler.js";
import { seededRandom } from "../../src/system/random.js";
import { openingOf, pack } from "./games.js";
import { playPlainly } from "./reference.js";

const LETTERS = "esiarntolcdupmghbyfvkwzxqj";
const RULES = { lives: 12, wordGuesses: false };

export const trueGame = (word) =>
  playPlainly(word, [], RULES.lives, (_, guessed) => LETTERS[guessed.length]);

/**
 * Has the real scheduler play the words, in this order, on a runner that guesses `LETTERS` in turn.
 * `script` sees each question, and may answer with a fault: "timeout", "crashed", "vanished" (a crash
 * that names no position) or "outage". Replies come in a seeded order.
 */
export async function playScripted(words, crew, script = () => undefined) {
  const {
    deterministic,
    workers = 1,
    width = 1,
    asksPerSlice = 1000,
    msPerAsk = 0,
    seed = 1,
    games = [],
  } = crew;
  const { index, secrets } = pack({ secrets: words, known: words });
  const random = seededRandom(seed, "#replies");
  const seen = { games, asked: [], faults: 0, retries: 0, mostAtOnce: 0 };
  let clock = 0;
  let atOnce = 0;
  let resultBuffer = ResultBuffer.for({ branches: [], concurrency: width }, RULES);

  const positionOf = ({ path, games: [game] }) =>
    openingOf(index, wordIdOf(game), RULES.lives).afterAll(path);
  const ask = (branch) => {
    const { pattern, guessed } = positionOf(branch);
    seen.asked.push(`${pattern} ${guessed}`);
    return script({
      pattern,
      guessed,
      words: Array.from(branch.games, (game) => index.word(wordIdOf(game))),
    });
  };

  /** The branches that follow from the answer, less the games that it ends. */
  function answer({ path, games: here }) {
    const next = [...path, index.alphabet.numberOf(LETTERS[path.length])];
    const groups = new Map();
    for (const game of here) {
      const position = positionOf({ path: next, games: [game] });
      if (position.isOver) {
        resultBuffer.begin(position, undefined, 0, false);
        resultBuffer.addWord(game);
        resultBuffer.commit();
      } else {
        groups.set(position.pattern, [...(groups.get(position.pattern) ?? []), game]);
      }
    }
    return [...groups.values()].map((group) => ({ path: next, games: Float64Array.from(group) }));
  }

  function faultOf(kind, waiting, hadAnswered) {
    if (kind === "outage") return { failure: { code: "UNAVAILABLE", message: "down" } };
    const suspects =
      kind === "vanished"
        ? []
        : waiting.map(({ path, games: [exampleWord] }) => ({ exampleWord, trial: 0, path }));
    seen.faults++;
    return {
      fault: { reason: kind === "timeout" ? kind : "crashed", error: kind, suspects, hadAnswered },
    };
  }

  function play(task) {
    const isLoop = task.method === "loop";
    const isDue = (branch) => !task.due || branch.games.some((game) => task.due.includes(game));
    let open = isLoop
      ? Array.from(task.branches[0].games, (game) => ({ path: [], games: Float64Array.of(game) }))
      : task.branches;
    const warmUp = task.warmUp !== undefined && ask({ path: [], games: [task.warmUp] });
    if (warmUp) return faultOf(warmUp, [], false);
    for (let asks = 0; ; ) {
      // The loop cannot hand back a game that has begun.
      const mayAsk = (branch) =>
        isDue(branch) && (asks < asksPerSlice || (isLoop && branch.path.length > 0));
      const waiting = open.filter(mayAsk).slice(0, task.concurrency);
      if (waiting.length === 0) break;
      const kind = waiting.map(ask).find(Boolean);
      if (kind) return faultOf(kind, waiting, asks > 0 || task.warmUp !== undefined);
      open = [...waiting.flatMap(answer), ...open.filter((branch) => !waiting.includes(branch))];
      asks += waiting.length;
      clock += msPerAsk / workers;
    }
    const left = Float64Array.from(open, (branch) => branch.games[0]);
    return {
      rest: isLoop && left.length > 0 ? [{ path: [], games: left }] : open,
      metrics: emptyMetrics(),
    };
  }

  async function run(task, onEntries) {
    atOnce += task.concurrency;
    seen.mostAtOnce = Math.max(seen.mostAtOnce, atOnce);
    if (task.retryAfter !== undefined) seen.retries++;
    do await undefined;
    while (random() < 0.8);
    resultBuffer = ResultBuffer.for(task, RULES, resultBuffer);
    const outcome = play(task);
    const isToldEarly = random() < 0.3;
    atOnce -= task.concurrency;
    if (isToldEarly) onEntries(resultBuffer.entries());
    return { ...outcome, entries: isToldEarly ? new Uint8Array() : resultBuffer.entries() };
  }

  const faults = new FaultRecovery(index, RULES.lives, secrets.toSorted());
  await playRounds(
    {
      runner: { run },
      index,
      faults,
      metrics: emptyMetrics(),
      deterministic,
      workers,
      concurrency: workers * width,
      now: () => clock,
    },
    deterministic ? new WalkRounds(index, secrets, 100) : loopRounds(secrets),
    { onGame: (game) => games.push(recordOf(game, "fake", index.word(game.wordId))) },
  );
  return seen;
}
