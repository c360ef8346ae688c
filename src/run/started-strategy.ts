import { readEntries, type TaskResults } from "../engine/result-buffer.js";
import { type GameKey, gameKey, type Question, type Task } from "../engine/task.js";
import type { Forfeit } from "../game/ending.js";
import { everyGuess, type GameRecord, type PlayedGame, recordOf } from "../game/record.js";
import { addMetrics, emptyMetrics, type Metrics } from "../plugin/metrics.js";
import type { Traits } from "../plugin/player.js";
import type { Source } from "../plugin/source.js";
import type { Runner } from "../runners/runner.js";
import { untilAborted } from "../system/abort.js";
import { errorOf, failureOf, isOutage } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import { rulesFor, type Settings } from "./checked-settings.js";
import { chooseExecution, type Execution } from "./choose-execution.js";
import { FaultRecovery } from "./fault-recovery.js";
import { loadStrategies, type NamedStrategy, startError } from "./load-strategies.js";
import { LoopRounds, type Rounds, WalkRounds } from "./rounds.js";
import { RunnerRegistry } from "./runner-registry.js";
import { type PlayListeners, playRounds, type Schedulable } from "./scheduler.js";

export interface StartOptions extends Partial<Pick<Schedulable, "onCounts" | "onMetrics">> {
  readonly index: WordIndex;
  readonly settings: Settings;
  readonly runners: RunnerRegistry;
  /** The words that it will play, the shortest first. Default: a few, which are not yet known. */
  readonly secrets?: Int32Array;
  /** Whether to keep what it says with `remark`. Default: false. */
  readonly keepsRemarks?: boolean;
}

/** A strategy whose workers have started. Every command plays a strategy through one of these. */
export class StartedStrategy {
  readonly name: string;
  readonly metrics: Metrics = emptyMetrics();
  readonly #faults: FaultRecovery;

  private constructor(
    private readonly strategy: NamedStrategy,
    public traits: Traits,
    private readonly runner: Runner,
    private readonly options: StartOptions,
  ) {
    const { index, settings, secrets = new Int32Array() } = options;
    this.name = strategy.name;
    this.#faults = new FaultRecovery(index, settings.lives, secrets);
  }

  /** It rejects with the strategy's own failure, if that cannot start. */
  static async start(strategy: NamedStrategy, options: StartOptions): Promise<StartedStrategy> {
    const { name, source, files, failure } = strategy;
    const { index, settings, runners, secrets, keepsRemarks = false } = options;
    settings.signal.throwIfAborted();
    if (failure) throw errorOf(failure);
    const { location, timesGuesses } = chooseExecution(source, settings, secrets?.length ?? 0);
    const runner = runners.get(source, location);
    const starting = runner.start({
      name,
      source,
      files,
      rules: rulesFor(settings, source),
      words: index.packed.bytes,
      timesGuesses: timesGuesses || keepsRemarks,
      keepsRemarks,
    });
    const traits = await untilAborted(
      starting.catch((thrown) => Promise.reject(errorOf(failureOf(thrown)))),
      settings.signal,
    );
    return new StartedStrategy(strategy, traits, runner, options);
  }

  get execution(): Execution {
    const { settings, secrets } = this.options;
    return chooseExecution(this.strategy.source, settings, secrets?.length ?? 0, this.traits);
  }

  /** Plays the games, as far as it can in their order. */
  play(games: Iterable<GameKey>, listeners: PlayListeners): Promise<void> {
    const { execution } = this;
    const rounds =
      execution.method === "walk"
        ? new WalkRounds(this.options.index, Int32Array.from(games), execution)
        : new LoopRounds(games, execution);
    return this.#playRounds(rounds, execution, listeners);
  }

  /** Plays a few games for a test of the strategy: by the walk in one round, or else game by game. */
  async playSample(
    games: readonly GameKey[],
    method: Rounds["method"],
    listeners?: PlayListeners,
  ): Promise<PlayedGame[]> {
    const rounds = { first: games.length, growth: 1, largest: games.length };
    const execution = { ...this.execution, rounds };
    const played: PlayedGame[] = [];
    await this.#playRounds(
      method === "walk"
        ? new WalkRounds(this.options.index, games, execution)
        : new LoopRounds(games, execution),
      execution,
      {
        ...listeners,
        onGame(game) {
          played.push(game);
          listeners?.onGame(game);
        },
      },
    );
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
        answers.push(game.forfeit ?? everyGuess(game)[game.turns - 1]),
      );
    const finished = await untilAborted(this.runner.run(task, read), settings.signal);
    if ("failure" in finished) throw errorOf(finished.failure);
    read(finished.results);
    return "fault" in finished ? finished.fault : answers[0];
  }

  #playRounds(
    rounds: Rounds,
    limits: Pick<Schedulable, "workers" | "concurrency"> & { deterministic?: boolean },
    listeners: PlayListeners,
  ): Promise<void> {
    const { runner } = this;
    const { index, settings, runners, onCounts = (): void => {}, onMetrics } = this.options;
    const schedulable: Schedulable = {
      deterministic: this.traits.deterministic,
      ...limits,
      runner: {
        run: (task, onResults) => runners.countTask(runner.run(task, onResults), limits.workers),
        close: () => runner.close(),
      },
      index,
      faults: this.#faults,
      signal: settings.signal,
      onCounts,
      onMetrics: (metrics) => {
        addMetrics(this.metrics, metrics);
        onMetrics?.(metrics);
      },
    };
    return playRounds(schedulable, rounds, listeners);
  }
}

/** Starts a strategy with no rival, passes it to `use`, and ends it. A failure to start is an error. */
export async function withStrategy<Value>(
  source: Source,
  options: Omit<StartOptions, "runners">,
  use: (strategy: StartedStrategy) => Promise<Value>,
): Promise<Value> {
  const { signal } = options.settings;
  const runners = new RunnerRegistry(options.settings);
  try {
    const [named] = await untilAborted(loadStrategies([source], runners), signal);
    const running = await StartedStrategy.start(named, { ...options, runners }).catch((thrown) => {
      signal.throwIfAborted();
      const failure = failureOf(thrown);
      throw isOutage(failure) ? errorOf(failure) : startError(source, failure);
    });
    return await use(running);
  } finally {
    await runners.close();
  }
}
