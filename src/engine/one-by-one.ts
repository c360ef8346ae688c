import type { Ending } from "../game/ending.js";
import { honestKnower, playOut } from "../game/loop.js";
import { Position } from "../game/position.js";
import type { Player } from "../plugin/player.js";
import { seededRandom } from "../system/random.js";
import type { Lane } from "./lane.js";
import type { Logbook } from "./logbook.js";
import { type Branch, type GameKey, slotOf, type Task, trialOf } from "./task.js";
import type { TimeSlice } from "./time-slice.js";

/** Plays a task's games through the loop, in as many lanes as take part. */
export class OneByOne {
  readonly #games: Float64Array;
  #begun = 0;

  constructor(
    { branches }: Task,
    private readonly player: Player,
    private readonly logbook: Logbook,
    private readonly slice: TimeSlice,
  ) {
    this.#games = branches[0].games;
  }

  async play(lane: Lane): Promise<void> {
    const { logbook, slice, player } = this;
    while (this.#begun < this.#games.length) {
      if (this.#begun > 0 && (slice.isUp() || logbook.isFull)) return;
      const game = this.#games[this.#begun++];
      const { position, forfeit } = await this.#playGame(game, lane);
      logbook.begin(position, forfeit, trialOf(game), player.match.rules.wordGuesses);
      logbook.addSlot(slotOf(game));
      logbook.commit();
    }
  }

  takeRest(): Branch[] {
    const games = this.#games.slice(this.#begun);
    return games.length > 0 ? [{ path: [], games }] : [];
  }

  #playGame(game: GameKey, lane: Lane): Promise<Ending> {
    const { player } = this;
    const { lives, seed, wordGuesses } = player.match.rules;
    const { candidates, onTurn } = lane;
    const opening = Position.opening(player.index.shapeOf(slotOf(game)), slotOf(game), lives);
    const guesser = lane.observed(
      player.guesserFor(() => seededRandom(seed, opening.word, trialOf(game))),
    );
    lane.trial = trialOf(game);
    return playOut(opening, { guesser, knower: honestKnower, candidates, wordGuesses, onTurn });
  }
}
