import type { AnswerTimes } from "../engine/answer-times.js";
import { type GameKey, gameKey, wordIdOf } from "../engine/task.js";
import { isFault } from "../game/ending.js";
import { type GameRecord, type PlayedGame, recordOf } from "../game/record.js";
import { eventOf, type StrategyEvent } from "../plugin/events.js";
import { learnsOnlyFromKnown } from "../plugin/source.js";
import type { Contestant } from "../results/contestant.js";
import { Details, type StrategyDetails } from "../results/details.js";
import { FairSample } from "../results/fair-sample.js";
import { Tally } from "../results/tally.js";
import type { SavedStrategy } from "../saved/format.js";
import { GameSet } from "../saved/game-set.js";
import type { Restorable } from "../saved/save-file.js";
import type { StrategySaver } from "../saved/strategy-saver.js";
import { type Failure, failureOf, HangmanError, isOutage } from "../system/errors.js";
import { printable, quote } from "../system/text.js";
import { checkDeterminism } from "./determinism-check.js";
import { type NamedStrategy, startError } from "./load-strategies.js";
import type { Plan } from "./plan.js";
import { PlayOrder } from "./play-order.js";
import type { Pools } from "./pools.js";
import { findChangedGame, isProbed, PROBE_GAMES, playProbes } from "./probes.js";
import type { PlayListeners } from "./scheduler.js";
import { StartedStrategy } from "./started-strategy.js";

interface StrategyListeners extends Omit<PlayListeners, "onGame"> {
  /** Called once the strategy has started. */
  readonly onStart: () => void;
  /** Told of what a saved run's header lacks, as only playing shows it. */
  readonly onLearned: (facts: Partial<SavedStrategy>) => Promise<void> | undefined;
}

/** One strategy's part in a run: its games, whether restored or played now, and what stopped it. */
export class StrategyGames implements Contestant, Restorable {
  readonly name: string;
  readonly spec: string | null;
  readonly description: string | undefined;
  readonly settings: Plan["reported"];
  readonly learnsOnlyFromKnown: boolean;
  readonly tally: Tally;
  readonly weights: Plan["weights"];
  /** It falls if the strategy turns out to be deterministic, and so plays one trial. */
  gamesPlanned: number;
  failure: Failure | undefined;
  /** A bot says so only when it starts. */
  deterministic: boolean;
  wasPlayedByLength = false;
  gamesRestored = 0;
  /** How long its guesses took, once it has started. */
  times: AnswerTimes | undefined;
  /** What has been learned of it, and is not yet in the file. */
  readonly unsaved = new Details();
  saver: StrategySaver | undefined;
  readonly #sample: FairSample;
  /** The games that were restored, or played in the test of its claim of determinism. */
  readonly #playedEarlier: GameSet;
  readonly #unplaced: GameKey[] = [];
  /** A few restored games, to test that the strategy has not changed. */
  readonly #toReplay: { game: PlayedGame; place: number | undefined }[] = [];
  #running: StartedStrategy | undefined;

  constructor(
    readonly strategy: NamedStrategy,
    private readonly plan: Plan,
    private readonly pools: Pools,
    private readonly onRecord?: (record: GameRecord) => void,
  ) {
    const { reported, index } = plan;
    this.name = strategy.name;
    this.spec = strategy.source.spec;
    this.description = strategy.description;
    this.deterministic = strategy.declared.deterministic === true;
    this.learnsOnlyFromKnown = learnsOnlyFromKnown(strategy.source);
    this.settings = reported;
    this.tally = new Tally(index, reported.lives);
    this.weights = plan.weights;
    this.gamesPlanned = reported.secrets * reported.trials;
    this.#sample = new FairSample(this.tally);
    this.#playedEarlier = new GameSet(reported.trials);
  }

  get gamesEnded(): number {
    return this.#sample.size;
  }

  get isComplete(): boolean {
    return this.gamesEnded >= this.gamesPlanned;
  }

  updateTally(): void {
    this.#sample.updateTally(this.isComplete);
  }

  restoreGame(game: PlayedGame, place: number | undefined): void {
    if (!this.#playedEarlier.add(game.wordId, game.trial)) return;
    this.gamesRestored++;
    if (place === undefined) this.#unplaced.push(gameKey(game.wordId, game.trial));
    if (this.#toReplay.length < PROBE_GAMES && !isFault(game.forfeit?.reason))
      this.#toReplay.push({ game, place });
    this.#add(game, place);
  }

  restoreDetails(details: StrategyDetails): void {
    this.tally.addDetails(details);
  }

  /** How the strategy differs from the one that saved its games, if it does. */
  async findChange(): Promise<string | undefined> {
    if (this.isComplete || this.#toReplay.length === 0 || !isProbed(this.strategy)) return;
    const saved = this.#toReplay.map(({ game }) => game);
    const changed = await findChangedGame(saved, () => this.#start()).catch((thrown) =>
      this.#fail(thrown),
    );
    if (changed === undefined) return undefined;
    const word = quote(this.plan.index.word(wordIdOf(changed)));
    return `${printable(this.name)} has changed: it now plays ${word} differently, so its code or a file that it reads must have been edited`;
  }

  /** Plays the games that are missing. A failure of the strategy's own is kept in `failure`. */
  async play(listeners: StrategyListeners): Promise<void> {
    if (!this.isComplete && !this.failure)
      await this.#play(listeners).catch((thrown) => this.#fail(thrown));
    if (this.saver) this.saver.failure = this.failure;
    this.updateTally();
    await this.stop();
  }

  /** Ends its workers. */
  async stop(): Promise<void> {
    this.#running = undefined;
    await this.pools.release(this.strategy.source);
  }

  async #play({ onStart, onLearned, ...listeners }: StrategyListeners): Promise<void> {
    const { plan } = this;
    if (this.#needsProbes) await onLearned({ probes: await playProbes(plan, () => this.#start()) });
    const running = this.#running ?? (await this.#start());
    const { deterministic } = running.traits;
    if (deterministic !== this.deterministic) await onLearned({ deterministic });
    this.deterministic = deterministic;
    onStart();
    // With several trials, a game's place depends on the outcome of the test.
    const orderInTest = plan.settings.trials === 1 && new PlayOrder(plan, 1, this.#unplaced);
    await this.#testClaimOfDeterminism(running, {
      onBatch: listeners.onBatch,
      onGame: (game) => {
        const counts = plan.wordPlaces[game.wordId] > 0 && !isFault(game.forfeit?.reason);
        if (orderInTest && counts && this.#playedEarlier.add(game.wordId, 0))
          this.#keep(game, orderInTest);
      },
    });
    const { trials } = running.execution;
    const order = new PlayOrder(plan, trials, this.#unplaced);
    this.#requireSamePlaces(order);
    this.gamesPlanned = Math.max(this.gamesEnded, plan.secrets.length * trials);
    const onGame = (game: PlayedGame): void => this.#keep(game, order);
    await running.play(order.without(this.#playedEarlier), { ...listeners, onGame });
  }

  #keep(game: PlayedGame, order: PlayOrder): void {
    const place = order.placeOf(game.wordId, game.trial);
    this.#add(game, place);
    this.saver?.addGame(
      game,
      this.plan.index.word(game.wordId),
      place,
      this.weights?.[game.wordId],
    );
  }

  /** Probes that came with saved games still hold, as those games have just been replayed. */
  get #needsProbes(): boolean {
    const { saver, gamesRestored } = this;
    if (saver === undefined || this.settings.shard === null || !isProbed(this.strategy))
      return false;
    return gamesRestored === 0 || saver.entry.probes === undefined;
  }

  /** In new workers. */
  async #start(): Promise<StartedStrategy> {
    if (this.#running) await this.stop();
    const { index, settings, secrets } = this.plan;
    this.#running = await StartedStrategy.start(this.strategy, {
      index,
      settings,
      secrets,
      pools: this.pools,
      onEvent: (event) => this.#addEvent(event),
    });
    this.times = this.#running.times;
    return this.#running;
  }

  async #testClaimOfDeterminism(running: StartedStrategy, listeners: PlayListeners): Promise<void> {
    const { tally, name } = this;
    const { index, selection, settings } = this.plan;
    const isTrusted = this.strategy.source.kind === "built-in";
    if (running.traits.deterministic && !isTrusted && !tally.claimWasFalse) {
      const { mismatch } = await checkDeterminism(
        running,
        index,
        selection,
        settings.seed,
        listeners,
      );
      if (mismatch !== undefined) {
        this.#addEvent(eventOf("claimWasFalse"));
        settings.onNote(
          `${printable(name)} claims to be deterministic, but played ${quote(mismatch)} in two ways. Each game will be played separately, which is slower.`,
        );
      }
    }
    if (tally.claimWasFalse) running.traits = { ...running.traits, deterministic: false };
  }

  /** With several trials, the numbering depends on whether the strategy is deterministic. */
  #requireSamePlaces(order: PlayOrder): void {
    const isMoved = ({ game, place }: { game: PlayedGame; place?: number }): boolean =>
      place !== undefined && place !== order.placeOf(game.wordId, game.trial);
    if (this.settings.trials > 1 && this.#toReplay.some(isMoved))
      throw new HangmanError(
        "STRATEGY_CHANGED",
        "It was deterministic in one part of the run and not in another. Start the run again.",
      );
  }

  #add(game: PlayedGame, place: number | undefined): void {
    this.#sample.add(game, place);
    this.onRecord?.(recordOf(game, this.name, this.plan.index.word(game.wordId)));
  }

  #addEvent(event: StrategyEvent): void {
    if (this.tally.addEvent(event)) this.unsaved.addEvent(event);
  }

  /** Keeps a failure that concerns this strategy alone, and throws any other. */
  #fail(thrown: unknown): undefined {
    const { source } = this.strategy;
    if (!(thrown instanceof HangmanError) || isOutage(thrown)) throw thrown;
    if (source.kind === "built-in") throw startError(source, thrown);
    this.failure = failureOf(thrown);
    return undefined;
  }
}
