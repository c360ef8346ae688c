// We cannot list every file that a program reads, so before resuming we check what it does.
import { type GameKey, gameKey } from "../engine/task.js";
import { isFault } from "../game/ending.js";
import { type PlayedGame, transcriptOf } from "../game/record.js";
import { HangmanError } from "../system/errors.js";
import type { StartedStrategy } from "./started-strategy.js";

export const GAMES_REPLAYED = 20;

type Transcripts = Map<GameKey, string>;

/** A timeout or a crash is no evidence either way. */
function transcriptsOf(games: readonly PlayedGame[]): Transcripts {
  const played = games.filter(({ forfeit }) => !isFault(forfeit?.reason));
  return new Map(played.map((game) => [gameKey(game.wordId, game.trial), transcriptOf(game)]));
}

const differences = (a: Transcripts, b: Transcripts): GameKey[] =>
  [...a.keys()].filter((game) => b.has(game) && a.get(game) !== b.get(game));

async function replay(strategy: StartedStrategy, games: GameKey[]): Promise<Transcripts> {
  const played = await strategy.playSample(games, "loop");
  const transcripts = transcriptsOf(played);
  if (transcripts.size > 0) return transcripts;
  const cause = played[0].forfeit?.error;
  throw new HangmanError("BAD_STRATEGY", `It cannot finish the games that it saved: ${cause}`);
}

/**
 * A saved game that the strategy now plays in another way, every time. A strategy that does not even
 * agree with itself is random, and then this test can say nothing.
 */
export async function findChangedGame(
  saved: readonly PlayedGame[],
  startAfresh: () => Promise<StartedStrategy>,
): Promise<GameKey | undefined> {
  // A few games that threw may have met a passing error, such as a dropped connection.
  const completed = saved.filter(({ forfeit }) => forfeit?.reason !== "threw");
  const before = transcriptsOf(2 * completed.length > saved.length ? completed : saved);
  const games = [...before.keys()];
  const first = await replay(await startAfresh(), games);
  const [changed] = differences(before, first);
  if (changed === undefined) return undefined;
  // In new workers, since some randomness is fixed once for each process, as Python's hashes are.
  const second = await replay(await startAfresh(), games.toReversed());
  return differences(first, second).length === 0 ? changed : undefined;
}
