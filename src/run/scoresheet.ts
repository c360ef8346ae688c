import { type GameKey, slotOf, trialOf } from "../engine/task.js";
import { type GameRecord, type PlayedGame, recordOf } from "../results/game.js";
import type { Contestant } from "../results/pairing.js";
import type { ReportedSettings } from "../results/report.js";
import { Tally } from "../results/tally.js";
import { GameSet } from "../saved/game-set.js";
import type { Entrant } from "./entrants.js";
import type { Plan } from "./plan.js";

export type RecordListener = (record: GameRecord) => void;

/** One entrant's games so far, whether played now or read from a saved run. */
export class Scoresheet implements Contestant {
  readonly name: string;
  readonly spec: string | null;
  readonly settings: ReportedSettings;
  readonly tally: Tally;
  done = 0;
  /** How many games it will have in the end, as far as is known. */
  total: number;
  readonly #restored: GameSet;

  constructor(
    readonly entrant: Entrant,
    { settings, vocabulary }: Plan,
    private readonly onRecord?: RecordListener,
  ) {
    this.name = entrant.name;
    this.spec = entrant.source.spec;
    this.settings = settings;
    this.tally = new Tally(vocabulary, settings.lives);
    this.total = settings.secrets * settings.trials;
    this.#restored = new GameSet(settings.trials);
  }

  add(game: PlayedGame): void {
    this.done++;
    this.tally.add(game);
    this.onRecord?.(recordOf(game, this.name, this.tally.vocabulary.word(game.slot)));
  }

  restore(game: PlayedGame): void {
    if (this.#restored.add(game.slot, game.trial)) this.add(game);
  }

  /** A test for the games that were restored, if any were. */
  get isRestored(): ((game: GameKey) => boolean) | undefined {
    return this.#restored.size === 0
      ? undefined
      : (game) => this.#restored.has(slotOf(game), trialOf(game));
  }
}
