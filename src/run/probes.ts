// No hash sees every file that a program reads, so two versions are also told apart by how they play.
import { type GameKey, gameKey } from "../engine/task.js";
import { isFault } from "../game/ending.js";
import { type PlayedGame, transcriptOf } from "../game/record.js";
import { HangmanError } from "../system/errors.js";
import { sample, seededRandom } from "../system/random.js";
import type { NamedStrategy } from "./load-strategies.js";
import type { Plan } from "./plan.js";
import type { StartedStrategy } from "./started-strategy.js";

export const PROBE_GAMES = 20;

type Transcripts = Map<GameKey, string>;
type Restart = () => Promise<StartedStrategy>;

/** A built-in cannot change, and a paid strategy would be paid for games that do not count. */
export const isProbed = ({ source, declared }: NamedStrategy): boolean =>
  source.kind !== "built-in" && !declared.paid;

/** A timeout or a crash is no evidence either way. Nor is an error that may have been a passing one. */
function transcriptsOf(games: readonly PlayedGame[]): Transcripts {
  const played = games.filter(({ forfeit }) => !isFault(forfeit?.reason));
  const completed = played.filter(({ forfeit }) => forfeit?.reason !== "threw");
  const telling = 2 * completed.length > played.length ? completed : played;
  return new Map(telling.map((game) => [gameKey(game.wordId, game.trial), transcriptOf(game)]));
}

const firstDifference = (a: Transcripts, b: Transcripts): GameKey | undefined =>
  [...a.keys()].find((game) => b.has(game) && a.get(game) !== b.get(game));

async function play(games: readonly GameKey[], restart: Restart): Promise<PlayedGame[]> {
  return (await restart()).playSample(games, "loop");
}

/** A strategy that does not agree with itself is random, and its games say nothing of its version. */
async function isRepeated(first: Transcripts, restart: Restart): Promise<boolean> {
  // In new workers, since some randomness is fixed once for each process, as Python's hashes are.
  const second = transcriptsOf(await play([...first.keys()].reverse(), restart));
  return firstDifference(first, second) === undefined;
}

/** A saved game that the strategy now plays in another way, every time. */
export async function findChangedGame(
  saved: readonly PlayedGame[],
  restart: Restart,
): Promise<GameKey | undefined> {
  const before = transcriptsOf(saved);
  const played = await play([...before.keys()], restart);
  const now = transcriptsOf(played);
  if (now.size === 0)
    throw new HangmanError(
      "BAD_STRATEGY",
      `It cannot finish the games that it saved: ${played[0].forfeit?.error}`,
    );
  const changed = firstDifference(before, now);
  return changed !== undefined && (await isRepeated(now, restart)) ? changed : undefined;
}

/** Known words, which give no secret away, and if possible of the shapes that the run plays. */
function probeWords({ index, selection, settings }: Plan): number[] {
  const shapes = new Set(Array.from(selection, (wordId) => index.shapeOf(wordId)));
  const known = Array.from(index.knownIds);
  const alike = known.filter((wordId) => shapes.has(index.shapeOf(wordId)));
  return sample(
    alike.length > 0 ? alike : known,
    PROBE_GAMES,
    seededRandom(settings.seed, "#probes"),
  );
}

/** How a strategy plays the words that every shard of its run plays. A random one has no probes. */
export async function playProbes(plan: Plan, restart: Restart): Promise<Record<string, string>> {
  const first = transcriptsOf(await play(probeWords(plan), restart));
  const probes = first.size > 0 && (await isRepeated(first, restart)) ? [...first] : [];
  return Object.fromEntries(probes.map(([wordId, game]) => [plan.index.word(wordId), game]).sort());
}
