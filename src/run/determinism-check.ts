import { isFault } from "../game/ending.js";
import { everyGuess, type PlayedGame } from "../game/record.js";
import { seededRandom, shuffled } from "../system/random.js";
import type { WordIndex } from "../words/word-index.js";
import { loopRounds, type Rounds, WalkRounds } from "./rounds.js";
import type { Entrant } from "./running-strategy.js";

const SHAPES = 3;
const WORDS_PER_SHAPE = 5;
const MOST_DRAWS = 500;

export interface DeterminismResult {
  /** A word whose two games differed, if the claim of determinism is false. */
  readonly mismatch?: string;
  /** The error of a timeout or crash that was met. That is no evidence either way. */
  readonly fault?: string;
}

/** Several words of each of a few shapes: only words that share positions make the walk turn back. */
function drawSample(index: WordIndex, secrets: Iterable<number>, seed: number): number[] {
  const groups = new Map<unknown, number[]>();
  let draws = 0;
  for (const wordId of shuffled(secrets, seededRandom(seed, "#audit"))) {
    const group = groups.get(index.shapeOf(wordId)) ?? [];
    if (group.length < WORDS_PER_SHAPE) group.push(wordId);
    groups.set(index.shapeOf(wordId), group);
    if (++draws === MOST_DRAWS) break;
  }
  return [...groups.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, SHAPES)
    .flat();
}

const storyOf = (game: PlayedGame): string =>
  `${everyGuess(game)} ${game.forfeit?.reason ?? game.outcome}`;

/** Tests a claim of determinism: a sample must play the same game by game as in the walk. */
export async function checkDeterminism(
  entrant: Entrant,
  index: WordIndex,
  secrets: Iterable<number>,
  seed: number,
): Promise<DeterminismResult> {
  let fault: string | undefined;
  async function storiesOf(rounds: Rounds): Promise<Map<number, string>> {
    const stories = new Map<number, string>();
    await entrant.play(rounds, {
      onGame(game) {
        if (game.forfeit && isFault(game.forfeit.reason)) fault ??= game.forfeit.error;
        else stories.set(game.wordId, storyOf(game));
      },
    });
    return stories;
  }
  const looped = await storiesOf(loopRounds(drawSample(index, secrets, seed)));
  const walked = await storiesOf(new WalkRounds(index, [...looped.keys()], Infinity));
  const differing = [...walked.keys()].filter(
    (wordId) => walked.get(wordId) !== looped.get(wordId),
  );
  return { fault, mismatch: differing.length > 0 ? index.word(Math.min(...differing)) : undefined };
}
