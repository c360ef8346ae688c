import type { Ending } from "../game/ending.js";
import { playOut } from "../game/loop.js";
import { Position } from "../game/position.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import type { GameSlot } from "./game-slot.js";
import type { ResultBuffer } from "./result-buffer.js";
import { type Branch, type GameKey, type Task, trialOf, wordIdOf } from "./task.js";
import type { TimeSlice } from "./time-slice.js";

/** Plays a task's games through the loop, in as many game slots as take part. */
export class GameByGame {
  readonly #games: readonly GameKey[];
  #begun = 0;

  constructor(
    { branches }: Task,
    private readonly player: Player,
    private readonly resultBuffer: ResultBuffer,
    private readonly slice: TimeSlice,
  ) {
    this.#games = branches[0].games;
  }

  async play(gameSlot: GameSlot): Promise<void> {
    const { resultBuffer, slice, player } = this;
    while (this.#begun < this.#games.length) {
      if (this.#begun > 0 && (resultBuffer.isFull || (!slice.step() && slice.isUp()))) return;
      if (slice.pausing) await slice.pausing;
      const game = this.#games[this.#begun++];
      const ending = await this.#playGame(game, gameSlot);
      player.onGameEnd(ending);
      resultBuffer.begin(ending.position, ending.forfeit, trialOf(game));
      resultBuffer.addWord(wordIdOf(game));
      resultBuffer.commit();
    }
  }

  takeRest(): Branch[] {
    const games = this.#games.slice(this.#begun);
    return games.length > 0 ? [{ path: [], games }] : [];
  }

  #playGame(game: GameKey, gameSlot: GameSlot): Promise<Ending> {
    const { player } = this;
    const { lives, seed, wordGuesses } = player.config.rules;
    const { candidates, onTurn } = gameSlot;
    const opening = Position.opening(player.index.shapeOf(wordIdOf(game)), wordIdOf(game), lives);
    const guesser = gameSlot.observed(
      player.guesserFor(() => seededRandom(seed, opening.word, trialOf(game))),
    );
    gameSlot.trial = trialOf(game);
    return playOut(opening, { guesser, candidates, wordGuesses, onTurn });
  }
}
