import { gameKey } from "../engine/task.js";
import { type GameRecord, recordOf } from "../game/record.js";
import type { Rules } from "../game/rules.js";
import { needsPool } from "../plugin/built-ins.js";
import { loadStrategy } from "../plugin/load.js";
import { emptyMetrics } from "../plugin/metrics.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource, Source } from "../plugin/source.js";
import { BotRunner } from "../runners/bot-runner.js";
import { CallerThreadRunner } from "../runners/caller-thread-runner.js";
import { ModuleRunner } from "../runners/module-runner.js";
import type { Runner, Started } from "../runners/runner.js";
import { untilAborted } from "../system/abort.js";
import { errorOf, type Failure, failureOf, HangmanError, isOutage } from "../system/errors.js";
import { oneLine, printable, truncate } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { FaultRecovery } from "./fault-recovery.js";
import { loopRounds, type Rounds } from "./rounds.js";
import { type Crew, type Listeners, playRounds } from "./scheduler.js";
import { rulesFor, type Settings } from "./settings.js";

const LONGEST_NAME = 200;

/** A module or a bot gets processes of its own, so that nothing it does can touch a rival. */
function runnerFor(source: Source, rules: Rules): Runner {
  if (source.kind === "module") return new ModuleRunner(source, rules);
  return source.kind === "bot" ? new BotRunner() : new CallerThreadRunner();
}

const withOptions = (name: string, source: Source): string =>
  source.label ?? ("options" in source && source.options ? `${name}:${source.options}` : name);

/** One strategy in one run. Every command starts and plays a strategy through this. */
export class Entrant {
  name: string;
  /** Why it cannot play, once `load` or `start` has found that it cannot. */
  failure: Failure | undefined;
  readonly metrics = emptyMetrics();
  readonly #rules: Rules;
  #own: Runner | undefined;
  #crew: (Crew & Started) | undefined;

  /** The run's built-ins share `pool`. */
  constructor(
    readonly source: Source,
    private readonly settings: Settings,
    private readonly pool: () => Runner,
  ) {
    this.name = withOptions(source.name, source);
    this.#rules = rulesFor(settings, source);
    if (source.kind === "unusable") this.failure = { code: "BAD_STRATEGY", message: source.why };
  }

  /** Its failure, as an error for the user. */
  get error(): HangmanError {
    const { code, message } = this.failure as Failure;
    const label = printable(this.source.spec ?? this.source.name);
    const cause =
      this.source.kind === "built-in" ? message : printable(truncate(oneLine(message), 700));
    return new HangmanError(
      code,
      `${label}${code === "BAD_OPTION" ? "" : " failed to start"}: ${cause}`,
    );
  }

  get traits(): Started {
    return this.#crew as Started;
  }

  /** Loads a module, to check its options and learn its name. */
  async load(): Promise<void> {
    const { source } = this;
    await this.#attempt(async () => {
      if (source.kind === "built-in" && source.options) await loadStrategy(source as ModuleSource);
      if (source.kind !== "module") return;
      const name = await (this.#ownRunner() as ModuleRunner).name();
      this.name = withOptions(truncate(name, LONGEST_NAME), source);
    });
    // A mistyped option is the user's to mend, and not the strategy's fault.
    if (this.failure?.code === "BAD_OPTION") throw this.error;
  }

  /** Readies its workers, or sets `failure`. */
  start(
    index: WordIndex,
    keeps: WorkerConfig["keeps"],
    secrets: Int32Array = new Int32Array(),
  ): Promise<void> {
    const { name, source, metrics } = this;
    const rules = this.#rules;
    return this.#attempt(async () => {
      const runner = needsPool(source, secrets.length * this.settings.trials)
        ? this.pool()
        : this.#ownRunner();
      const started = await runner.start({ name, source, rules, keeps, words: index.packed.bytes });
      const faults = new FaultRecovery(index, rules.lives, secrets);
      this.#crew = { ...started, runner, index, faults, metrics, signal: this.settings.signal };
    });
  }

  play(rounds: Rounds, listeners: Listeners): Promise<void> {
    return playRounds(this.#crew as Crew, rounds, listeners);
  }

  /** One game by itself, in which a fault is not given a second chance. */
  async playOne(wordId: number, trial = 0): Promise<GameRecord> {
    const crew = { ...(this.#crew as Crew), deterministic: false, workers: 1, concurrency: 1 };
    const records: GameRecord[] = [];
    await playRounds(crew, loopRounds([gameKey(wordId, trial)]), {
      onGame: (game) => records.push(recordOf(game, this.name, crew.index.word(wordId))),
    });
    return records[0];
  }

  dropClaimOfDeterminism(): void {
    this.#crew = { ...(this.#crew as Crew & Started), deterministic: false };
  }

  /** Ends its processes. It can be started again. */
  async close(): Promise<void> {
    const own = this.#own;
    this.#own = undefined;
    await own?.close();
  }

  #ownRunner(): Runner {
    this.#own ??= runnerFor(this.source, this.#rules);
    return this.#own;
  }

  async #attempt(step: () => Promise<void>): Promise<void> {
    const { signal } = this.settings;
    if (this.failure) return;
    signal?.throwIfAborted();
    try {
      await untilAborted(step(), signal);
    } catch (thrown) {
      signal?.throwIfAborted();
      if (isOutage(failureOf(thrown))) throw errorOf(failureOf(thrown));
      this.failure = failureOf(thrown);
    }
  }
}
