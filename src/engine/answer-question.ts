// Plays single turns of a game whose word only a person knows.
import { positionOf } from "../embed/puzzle.js";
import { CandidateTree } from "../game/candidates.js";
import { type Ending, forfeitFor, forfeitForThrowing } from "../game/ending.js";
import type { Guesser } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import type { GameSlot } from "./game-slot.js";
import type { ResultBuffer } from "./result-buffer.js";
import type { Question } from "./task.js";

/** A game that a player is in the middle of. Its guesser may remember the earlier turns. */
interface OpenGame {
  readonly number: number;
  readonly guesser: Guesser;
  readonly positions: Position[];
}

const openGames = new WeakMap<Player, OpenGame>();

function canGoOn(
  { number, positions }: OpenGame,
  game: number,
  turns: readonly Position[],
): boolean {
  const isStart = positions.every((position, turn) => position.key === turns[turn]?.key);
  return number === game && positions.length < turns.length && isStart;
}

/** After an undo, or in a new worker, a guesser must see the game again from its start. */
function gameFor(player: Player, number: number, turns: readonly Position[]): OpenGame {
  const open = openGames.get(player);
  if (open && canGoOn(open, number, turns)) return open;
  for (const position of open?.positions.slice(-1) ?? []) player.onGameEnd({ position });
  const random = seededRandom(player.config.rules.seed, "#reverse", number);
  const game = { number, guesser: player.guesserFor(() => random), positions: [] };
  openGames.set(player, game);
  return game;
}

async function playTurn(question: Question, player: Player, gameSlot: GameSlot): Promise<Ending> {
  const { index, traits, config } = player;
  // A deterministic strategy needs no earlier turns.
  const puzzles = question.turns.slice(traits.deterministic ? -1 : 0);
  const turns = puzzles.map((puzzle) => positionOf(puzzle, index.alphabet));
  const game = gameFor(player, question.game, turns);
  const position = turns[turns.length - 1];
  let guess: unknown;
  try {
    for (const turn of turns.slice(game.positions.length)) {
      game.positions.push(turn);
      gameSlot.onTurn?.(turn);
      const view = new TurnView(turn, CandidateTree.inIndex(index));
      guess = await gameSlot.observed(game.guesser).guess(view);
    }
  } catch (thrown) {
    openGames.delete(player);
    return { position, forfeit: forfeitForThrowing(thrown) };
  }
  const next = position.play(guess, config.rules.wordGuesses);
  return typeof next === "string"
    ? { position, forfeit: forfeitFor(next, guess) }
    : { position: next };
}

/** Writes a game to the buffer that ends with the player's guess, or else with its forfeit. */
export async function answerQuestion(
  question: Question,
  player: Player,
  gameSlot: GameSlot,
  resultBuffer: ResultBuffer,
): Promise<void> {
  const { position, forfeit } = await playTurn(question, player, gameSlot);
  resultBuffer.begin(position, forfeit, 0);
  resultBuffer.addWord(position.exampleWord);
  resultBuffer.commit();
}
