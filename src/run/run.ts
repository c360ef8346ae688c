import { performance } from "node:perf_hooks";
import { type GameKey, trialOf, wordIdOf } from "../engine/task.js";
import { FAILED_TO_START, forfeitFor } from "../game/ending.js";
import {
  forfeitedGame,
  type GameListener,
  type GameRecord,
  type PlayedGame,
  recordOf,
} from "../game/record.js";
import { habitsOf } from "../plugin/built-ins.js";
import type { Contestant } from "../results/pairing.js";
import { Tally } from "../results/tally.js";
import { GameSet } from "../saved/game-set.js";
import type { SaveFile } from "../saved/save-file.js";
import { oneLine, printable, quote } from "../system/text.js";
import { checkDeterminism } from "./determinism-check.js";
import { inOrder } from "./in-order.js";
import { orderOfPlay, type Plan } from "./plan.js";
import { everyTrial, loopRounds, WalkRounds } from "./rounds.js";
import type { Entrant } from "./running-strategy.js";

/** How the strategy that is playing has got on. */
export interface Standing {
  readonly strategy: string;
  /** Its place among the run's strategies, counted from 1, and how many they are. */
  readonly turn: readonly [number, number];
  readonly done: number;
  readonly total: number;
  /** Missing unless its games so far are a fair sample. */
  readonly winRate?: number;
  readonly secondsLeft?: number;
}

/** What the command line listens to, beyond the library's options. */
export interface Observers {
  readonly onRecord?: (record: GameRecord) => void;
  readonly onStanding?: (standing: Standing) => void;
}

/** An entrant's games so far, whether played now or read from a saved run. */
interface Row extends Contestant {
  readonly entrant: Entrant;
  readonly restored: GameSet;
  /** How many games it will have in the end, as far as is known. */
  total: number;
  seconds: number;
}

/** A deterministic strategy that needs no longer than this is spared the cost of rounds. */
const HEAD_START_MS = { saved: 750, unsaved: 3000 };

/** Plays a plan's games with each entrant in turn, and tallies and saves them. */
export class Run {
  readonly rows: readonly Row[];

  constructor(
    private readonly plan: Plan,
    entrants: readonly Entrant[],
    private readonly file: SaveFile | undefined,
    private readonly observers: Observers,
  ) {
    const { index, reported: settings } = plan;
    this.rows = entrants.map((entrant) => ({
      entrant,
      name: entrant.name,
      spec: entrant.source.spec,
      settings,
      tally: new Tally(index, settings.lives),
      restored: new GameSet(settings.trials),
      total: settings.secrets * settings.trials,
      seconds: 0,
    }));
  }

  async play(): Promise<void> {
    await this.file?.open(
      this.plan,
      this.rows.map(({ entrant }) => entrant),
      (place, game, saved) => {
        const row = this.rows[place];
        if (row.restored.add(game.wordId, game.trial)) this.#add(row, game);
        row.tally.addNotes(saved);
      },
    );
    for (const row of this.rows) {
      const start = performance.now();
      this.#tellProgress(row, { ended: 0, seconds: 0, isFair: false });
      if (row.tally.gameCount < row.total) await this.#playRow(row);
      await row.entrant.close();
      row.seconds = (performance.now() - start) / 1000;
    }
  }

  async #playRow(row: Row): Promise<void> {
    const { entrant, tally } = row;
    const { index, secrets, settings } = this.plan;
    const { isQuick, prefersLengths } = habitsOf(entrant.source);
    await entrant.start(index, isQuick ? "nothing" : "times", secrets);
    if (entrant.failure && (this.rows.length === 1 || entrant.source.kind === "built-in"))
      throw entrant.error;
    const isWalked = !entrant.failure && (await this.#isDeterministic(row));
    const trials = isWalked || entrant.failure ? 1 : settings.trials;
    row.total = Math.max(tally.gameCount, secrets.length * trials);

    const isShuffled = this.file !== undefined || !prefersLengths;
    const order = isShuffled ? orderOfPlay(this.plan) : secrets;
    const unplayed = (): Iterable<GameKey> => this.#unplayed(row, order, trials);
    const isInOrder =
      isShuffled && (this.file !== undefined || this.observers.onStanding !== undefined);
    const onGame = isInOrder
      ? inOrder(unplayed(), index.size, this.#keeper(row))
      : this.#keeper(row);
    const start = performance.now();
    const onBatch = (ended: number): void => {
      this.file?.flush();
      const seconds = (performance.now() - start) / 1000;
      this.#tellProgress(row, { ended, seconds, isFair: isInOrder && this.file?.isFair !== false });
    };
    if (entrant.failure) {
      settings.onNote(entrant.error.message);
      const forfeit = forfeitFor("crashed", FAILED_TO_START + oneLine(entrant.failure.message));
      for (const wordId of unplayed())
        onGame(forfeitedGame(wordId, 0, [], settings.lives, forfeit));
      return onBatch(row.total - row.restored.size);
    }
    const rounds = isWalked
      ? new WalkRounds(
          index,
          row.restored.size > 0 ? [...unplayed()] : order,
          isShuffled ? HEAD_START_MS[this.file ? "saved" : "unsaved"] : Infinity,
        )
      : loopRounds(unplayed());
    await entrant.play(rounds, { onGame, onBatch });
    tally.addNotes({ notes: [...entrant.metrics.notes] });
  }

  async #isDeterministic({ entrant, tally, name }: Row): Promise<boolean> {
    const { index, selection, settings } = this.plan;
    if (
      entrant.traits.deterministic &&
      !tally.claimWasFalse &&
      entrant.source.kind !== "built-in"
    ) {
      const { mismatch } = await checkDeterminism(entrant, index, selection, settings.seed);
      tally.claimWasFalse = mismatch !== undefined;
      if (mismatch !== undefined)
        settings.onNote(
          `${printable(name)} claims to be deterministic, but played ${quote(mismatch)} in two ways. Playing it game by game.`,
        );
    }
    if (tally.claimWasFalse) entrant.dropClaimOfDeterminism();
    return entrant.traits.deterministic;
  }

  #unplayed({ restored }: Row, order: Int32Array, trials: number): Iterable<GameKey> {
    function* lacking(games: Iterable<GameKey>): Generator<GameKey> {
      for (const game of games) if (!restored.has(wordIdOf(game), trialOf(game))) yield game;
    }
    const games = trials > 1 ? everyTrial(order, 0, trials) : order;
    return restored.size > 0 ? lacking(games) : games;
  }

  #keeper(row: Row): GameListener {
    const save = this.file?.saverFor(row.name, row.tally.claimWasFalse, row.entrant.metrics.notes);
    return (game) => {
      this.#add(row, game);
      save?.(game, this.plan.index.word(game.wordId));
    };
  }

  #add({ tally, name }: Row, game: PlayedGame): void {
    tally.add(game);
    this.observers.onRecord?.(recordOf(game, name, this.plan.index.word(game.wordId)));
  }

  /** `ended` counts the games played in these `seconds`, those that wait for their turn too. */
  #tellProgress(
    row: Row,
    { ended, seconds, isFair }: { ended: number; seconds: number; isFair: boolean },
  ): void {
    const { rows } = this;
    const { name: strategy, tally, total, restored } = row;
    const sum = (count: (row: Row) => number): number =>
      rows.reduce((all, each) => all + count(each), 0);
    this.plan.settings.onProgress?.({
      done: sum((each) => each.tally.gameCount),
      total: sum((each) => each.total),
      strategy,
    });
    const done = restored.size + ended;
    this.observers.onStanding?.({
      strategy,
      turn: [rows.indexOf(row) + 1, rows.length],
      done,
      total,
      winRate: isFair && tally.gameCount > 0 ? tally.winCount / tally.gameCount : undefined,
      secondsLeft: ended > 0 ? (seconds / ended) * (total - done) : undefined,
    });
  }
}
