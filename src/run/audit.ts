import { freshTask } from "../engine/task.js";
import type { PlayedGame } from "../results/game.js";
import type { Fault } from "../runners/runner.js";
import { seededRandom, shuffled } from "../system/random.js";
import type { WordIndex } from "../words/word-index.js";
import { playTasks, type Session } from "./scheduler.js";

const SHAPES = 3;
const WORDS_PER_SHAPE = 5;
const MOST_DRAWS = 500;

export interface Audit {
  /** A word whose two games differed, if the claim of determinism is false. */
  readonly mismatch?: string;
  /** Timeouts and crashes that were met and counted, so that their positions are not asked again. */
  readonly faults: readonly Fault[];
}

/** Several words of each of a few shapes: only words that share positions make the walk turn back. */
function drawSample(index: WordIndex, secrets: Iterable<number>, seed: number): number[][] {
  const groups = new Map<unknown, number[]>();
  let draws = 0;
  for (const slot of shuffled(secrets, seededRandom(seed, "#audit"))) {
    const group = groups.get(index.shapeOf(slot)) ?? [];
    if (group.length < WORDS_PER_SHAPE) group.push(slot);
    groups.set(index.shapeOf(slot), group);
    if (++draws === MOST_DRAWS) break;
  }
  const fullest = [...groups.values()].sort((a, b) => b.length - a.length);
  return fullest.slice(0, SHAPES);
}

const isFault = ({ forfeit }: PlayedGame): boolean =>
  forfeit !== undefined && ["timeout", "crashed", "abandoned"].includes(forfeit.reason);

const storyOf = (game: PlayedGame): string =>
  `${game.guesses} ${game.forfeit?.reason ?? game.outcome}`;

/** Tests a claim of determinism: a sample must play the same game by game as in the walk. */
export async function auditDeterminism(
  session: Session,
  index: WordIndex,
  secrets: Iterable<number>,
  seed: number,
): Promise<Audit> {
  const groups = drawSample(index, secrets, seed);
  const faults: Fault[] = [];
  const onFault = (fault: Fault): number => faults.push(fault);
  const stories = new Map<number, string>();
  const loops = groups.map((games) => freshTask("loop", games));
  await playTasks(session, loops, {
    onFault,
    onGame: (game) => isFault(game) || stories.set(game.slot, storyOf(game)),
  });

  const differing: number[] = [];
  const walks = groups
    .map((games) => games.filter((slot) => stories.has(slot)).sort((a, b) => a - b))
    .map((games) => freshTask("walk", games));
  await playTasks(session, walks, {
    onFault,
    onGame: (game) => {
      const wasPlayed = game.forfeit?.reason !== "abandoned";
      if (wasPlayed && storyOf(game) !== stories.get(game.slot)) differing.push(game.slot);
    },
  });
  return differing.length > 0
    ? { mismatch: index.word(Math.min(...differing)), faults: [] }
    : { faults };
}
