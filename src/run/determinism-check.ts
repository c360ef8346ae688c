import { isFault } from "../game/ending.js";
import { type PlayedGame, transcriptOf } from "../game/record.js";
import { seededRandom, shuffled } from "../system/random.js";
import type { WordIndex } from "../words/word-index.js";
import type { PlayListeners } from "./scheduler.js";
import type { StartedStrategy } from "./started-strategy.js";

const SHAPES = 3;
const WORDS_PER_SHAPE = 5;
const MAX_DRAWS = 500;

export interface DeterminismResult {
  /** A word whose two games differed, if the claim of determinism is false. */
  readonly mismatch?: string;
  /** The error of a timeout or crash that was met. That is no evidence either way. */
  readonly fault?: string;
}

/** Several words of each of a few shapes, since only words that share positions test the walk. */
function drawSample(index: WordIndex, secrets: Iterable<number>, seed: number): number[] {
  const groups = new Map<unknown, number[]>();
  let draws = 0;
  for (const wordId of shuffled(secrets, seededRandom(seed, "#audit"))) {
    const group = groups.get(index.shapeOf(wordId)) ?? [];
    if (group.length < WORDS_PER_SHAPE) group.push(wordId);
    groups.set(index.shapeOf(wordId), group);
    if (++draws === MAX_DRAWS) break;
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, SHAPES)
    .flat();
}

const metFault = (game: PlayedGame): boolean => isFault(game.forfeit?.reason);

/**
 * Tests a claim of determinism: a sample must play the same game by game as in the walk. The listeners
 * hear of the games that are played one by one, which are true results either way.
 */
export async function checkDeterminism(
  strategy: StartedStrategy,
  index: WordIndex,
  secrets: Iterable<number>,
  seed: number,
  listeners?: PlayListeners,
): Promise<DeterminismResult> {
  const looped = await strategy.playSample(drawSample(index, secrets, seed), "loop", listeners);
  const expected = new Map(
    looped.filter((game) => !metFault(game)).map((game) => [game.wordId, transcriptOf(game)]),
  );
  const walked = await strategy.playSample([...expected.keys()], "walk");
  const differing = walked
    .filter((game) => !metFault(game) && transcriptOf(game) !== expected.get(game.wordId))
    .map(({ wordId }) => wordId);
  return {
    fault: [...looped, ...walked].find(metFault)?.forfeit?.error,
    mismatch: differing.length > 0 ? index.word(Math.min(...differing)) : undefined,
  };
}
