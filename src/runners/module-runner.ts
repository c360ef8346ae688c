// The chain for a module: this runner uses a `ModuleProcess`, which forks module-process-main.ts. That
// holds a `ModulePool`, whose threads run module-worker.ts.
import { Heartbeat } from "../engine/heartbeat.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Description } from "../plugin/load.js";
import type { Traits, WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { errorOf, failureOf, STOPPED } from "../system/errors.js";
import { OutputRelay } from "../system/output-relay.js";
import { tempFile } from "../system/temp-files.js";
import { readCrashDump } from "./crash-dump.js";
import { ModuleProcess } from "./module-process.js";
import type { FinishedTask, ResultsListener, Runner } from "./runner.js";
import { faultAt, isStrategysFault } from "./watchdog.js";

/**
 * Plays one user's module on a pool in a process of its own, since a worker can take its process
 * down with it. Which guess did that is then unknown. So after the first such death each worker gets
 * a process to itself, and leaves a crash dump, which names the guess if it happens again.
 */
export class ModuleRunner implements Runner {
  readonly #relay: OutputRelay;
  readonly #shared: ModuleProcess;
  readonly #all = new Set<ModuleProcess>();
  readonly #idle: ModuleProcess[] = [];
  #config: WorkerConfig | undefined;
  #isClosed = false;

  constructor(
    private readonly source: ModuleSource,
    private readonly rules: Rules,
    onOutput: (line: string) => void,
  ) {
    this.#relay = new OutputRelay(source.label ?? source.name, onOutput);
    this.#shared = this.#fork(rules.threads);
  }

  /** Loads the module. */
  describe(): Promise<Description> {
    return this.#shared.request({ method: "describe", source: this.source });
  }

  start(config: WorkerConfig): Promise<Traits> {
    this.#config = config;
    this.#relay.name = config.name;
    return this.#shared.request({ method: "start", config });
  }

  async run(task: Task, onResults: ResultsListener): Promise<FinishedTask> {
    const dump = this.#shared.isDead ? tempFile("crash-dump", "") : undefined;
    let bytesReceived = 0;
    try {
      const moduleProcess = dump ? (this.#idle.pop() ?? (await this.#startAlone())) : this.#shared;
      const finished = await moduleProcess.request<FinishedTask>(
        { method: "run", task, crashDump: dump?.path },
        (results) => {
          bytesReceived += results.entries.length;
          onResults(results);
        },
      );
      if (dump) this.#idle.push(moduleProcess);
      return finished;
    } catch (thrown) {
      const failure = this.#isClosed ? STOPPED : failureOf(thrown);
      const blank = Heartbeat.for(task, this.rules);
      const { heartbeat, entries, counts } = readCrashDump(dump?.path, blank);
      const results = { entries: entries.subarray(bytesReceived), counts };
      if (!isStrategysFault(failure)) return { results, failure };
      return { results, fault: faultAt(heartbeat, "crashed", failure.message) };
    } finally {
      dump?.remove();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((moduleProcess) => moduleProcess.close()));
  }

  #fork(threads: number): ModuleProcess {
    if (this.#isClosed) throw errorOf(STOPPED);
    const moduleProcess = new ModuleProcess({ ...this.rules, threads }, this.#relay, this.source);
    for (const other of this.#all) if (other.isDead) this.#all.delete(other);
    this.#all.add(moduleProcess);
    return moduleProcess;
  }

  async #startAlone(): Promise<ModuleProcess> {
    const moduleProcess = this.#fork(1);
    await moduleProcess
      .request({ method: "start", config: this.#config as WorkerConfig })
      .catch(async (thrown) => {
        await moduleProcess.close();
        throw thrown;
      });
    return moduleProcess;
  }
}
