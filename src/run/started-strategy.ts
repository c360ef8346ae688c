import type { AnswerTimes } from "../engine/answer-times.js";
import { readEntries } from "../engine/result-buffer.js";
import { type GameKey, gameKey, type Question, type Task } from "../engine/task.js";
import type { TaskResults } from "../engine/task-memory.js";
import type { Forfeit } from "../game/ending.js";
import { everyGuess, type GameRecord, type PlayedGame, recordOf } from "../game/record.js";
import type { StrategyEvent } from "../plugin/events.js";
import type { Traits } from "../plugin/guessers.js";
import type { Source } from "../plugin/source.js";
import type { Pool } from "../runners/pool.js";
import { untilAborted } from "../system/abort.js";
import { errorOf, failureOf, isOutage } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import type { Settings } from "./checked-settings.js";
import { chooseExecution, type Execution, poolSize } from "./choose-execution.js";
import { FaultRecovery } from "./fault-recovery.js";
import { loadStrategies, type NamedStrategy, startError } from "./load-strategies.js";
import { Pools, rulesFor } from "./pools.js";
import { LoopRounds, type Rounds, WalkRounds } from "./rounds.js";
import { type PlayListeners, playRounds, type Schedulable } from "./scheduler.js";

export interface StartOptions {
  readonly index: WordIndex;
  readonly settings: Settings;
  readonly pools: Pools;
  /** The words that it will play, the shortest first. Default: a few, which are not yet known. */
  readonly secrets?: Int32Array;
  /** Whether to keep what it says with `remark`. Default: false. */
  readonly keepsRemarks?: boolean;
  /** Default: they are kept for `take`. */
  readonly onEvent?: (event: StrategyEvent) => void;
}

const QUICK_GUESS_MS = 0.05;

/** A strategy whose workers have started. Every command plays a strategy through one of these. */
export class StartedStrategy {
  readonly name: string;
  readonly times: AnswerTimes;
  #events: StrategyEvent[] = [];
  readonly #faults: FaultRecovery;

  private constructor(
    private readonly strategy: NamedStrategy,
    public traits: Traits,
    private readonly pool: Pool,
    private readonly options: StartOptions,
  ) {
    const { index, settings, secrets = new Int32Array() } = options;
    this.name = strategy.name;
    this.times = pool.times;
    this.#faults = new FaultRecovery(index, settings.lives, secrets);
  }

  /** It rejects with the strategy's own failure, if that cannot start. */
  static async start(strategy: NamedStrategy, options: StartOptions): Promise<StartedStrategy> {
    const { name, source, declared, files, failure } = strategy;
    const { index, settings, pools, secrets, keepsRemarks = false } = options;
    settings.signal.throwIfAborted();
    if (failure) throw errorOf(failure);
    const pool = pools.get(source, declared);
    const starting = pool.start(poolSize(source, declared, settings, secrets?.length ?? 0), {
      name,
      source,
      files,
      rules: rulesFor(settings, source, declared),
      words: index.packed.bytes,
      timesGuesses: !declared.quick || keepsRemarks,
      keepsRemarks,
    });
    const traits = await untilAborted(
      starting.catch((thrown) => Promise.reject(errorOf(failureOf(thrown)))),
      settings.signal,
    );
    return new StartedStrategy(strategy, traits, pool, options);
  }

  get execution(): Execution {
    const { strategy, traits, times } = this;
    const { settings, secrets } = this.options;
    const seemsQuick = times.longestMs > 0 && times.within(0.5) < QUICK_GUESS_MS;
    return chooseExecution(strategy.source, traits, settings, secrets?.length ?? 0, seemsQuick);
  }

  /** Its events of this kind since the last call. */
  take(kind: StrategyEvent["kind"]): StrategyEvent[] {
    const taken = this.#events.filter((event) => event.kind === kind);
    this.#events = this.#events.filter((event) => event.kind !== kind);
    return taken;
  }

  /** Plays the games, as far as it can in their order. */
  play(games: Iterable<GameKey>, listeners: PlayListeners): Promise<void> {
    const { execution } = this;
    return this.#playRounds(this.#roundsOf(games, execution), execution, listeners);
  }

  /** Plays a few games for a test of the strategy: by the walk in one round, or else game by game. */
  async playSample(
    games: readonly GameKey[],
    method: Rounds["method"],
    listeners?: PlayListeners,
  ): Promise<PlayedGame[]> {
    const rounds = { first: games.length, growth: 1, largest: games.length };
    const execution = { ...this.execution, method, rounds };
    const played: PlayedGame[] = [];
    await this.#playRounds(this.#roundsOf(games, execution), execution, {
      ...listeners,
      onGame(game) {
        played.push(game);
        listeners?.onGame(game);
      },
    });
    return played;
  }

  /** One game by itself, in which a fault is not given a second chance. */
  async playOne(wordId: number, trial = 0): Promise<GameRecord> {
    const execution = { ...this.execution, workers: 1, concurrency: 1, deterministic: false };
    const records: GameRecord[] = [];
    await this.#playRounds(new LoopRounds([gameKey(wordId, trial)], execution), execution, {
      onGame: (game) => records.push(recordOf(game, this.name, this.options.index.word(wordId))),
    });
    return records[0];
  }

  /** Its guess in a game whose word we do not know, or else why it forfeits that game. */
  async ask(question: Question): Promise<string | Forfeit> {
    const { index, settings } = this.options;
    const task: Task = { method: "loop", branches: [], concurrency: 1, question };
    const answers: (string | Forfeit)[] = [];
    const read = ({ entries }: TaskResults): void =>
      readEntries(entries, index.alphabet.letters, (game) =>
        answers.push(game.forfeit ?? (everyGuess(game).at(-1) as string)),
      );
    const finished = await untilAborted(this.pool.run(task, read), settings.signal);
    if ("failure" in finished) throw errorOf(finished.failure);
    read(finished.results);
    return "fault" in finished ? finished.fault : answers[0];
  }

  #roundsOf(games: Iterable<GameKey>, execution: Execution): Rounds {
    return execution.method === "walk"
      ? new WalkRounds(this.options.index, Int32Array.from(games), execution)
      : new LoopRounds(games, execution);
  }

  #playRounds(
    rounds: Rounds,
    limits: Pick<Schedulable, "workers" | "concurrency"> & { deterministic?: boolean },
    listeners: PlayListeners,
  ): Promise<void> {
    const {
      index,
      settings,
      onEvent = (event): unknown => this.#events.push(event),
    } = this.options;
    const schedulable: Schedulable = {
      deterministic: this.traits.deterministic,
      ...limits,
      pool: this.pool,
      index,
      faults: this.#faults,
      signal: settings.signal,
      onEvent,
    };
    return playRounds(schedulable, rounds, listeners);
  }
}

/** Starts a strategy with no rival, passes it to `use`, and ends it. A failure to start is an error. */
export async function withStrategy<Value>(
  source: Source,
  options: Omit<StartOptions, "pools">,
  use: (strategy: StartedStrategy) => Promise<Value>,
): Promise<Value> {
  const { signal } = options.settings;
  const pools = new Pools(options.settings);
  try {
    const [named] = await untilAborted(loadStrategies([source], pools), signal);
    const running = await StartedStrategy.start(named, { ...options, pools }).catch((thrown) => {
      signal.throwIfAborted();
      const failure = failureOf(thrown);
      throw isOutage(failure) ? errorOf(failure) : startError(source, failure);
    });
    return await use(running);
  } finally {
    await pools.close();
  }
}
