import { Heartbeat } from "../engine/heartbeat.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { failureOf, isOutage } from "../system/errors.js";
import { tempFile } from "../system/processes.js";
import { OutputRelay } from "../system/relay.js";
import { readCrashDump } from "./crash-dump.js";
import { ModuleProcess } from "./module-process.js";
import type { EntriesListener, Reply, Runner, Started } from "./runner.js";
import { faultAt } from "./watchdog.js";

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
  ) {
    this.#relay = new OutputRelay(source.label ?? source.name);
    this.#shared = this.#fork(rules.threads);
  }

  /** Loads the module to learn its name. */
  name(): Promise<string> {
    return this.#shared.call({ method: "nameOf", source: this.source });
  }

  start(config: WorkerConfig): Promise<Started> {
    this.#config = config;
    this.#relay.name = config.name;
    return this.#shared.call({ method: "start", config });
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const crashDump = this.#shared.isDead ? tempFile("black-box", "") : undefined;
    let told = 0;
    try {
      const host = crashDump ? (this.#idle.pop() ?? (await this.#startAlone())) : this.#shared;
      const reply = await host.call<Reply>(
        { method: "run", task, crashDump: crashDump?.path },
        (entries) => {
          told += entries.length;
          onEntries(entries);
        },
      );
      if (crashDump) this.#idle.push(host);
      return reply;
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (isOutage(failure) || this.#isClosed) throw thrown;
      const blank = Heartbeat.for(task, this.rules);
      const { heartbeat, entries } = crashDump
        ? readCrashDump(crashDump.path, blank)
        : { heartbeat: blank, entries: new Uint8Array() };
      return {
        entries: entries.subarray(told),
        fault: faultAt(heartbeat, "crashed", failure.message),
      };
    } finally {
      crashDump?.remove();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((host) => host.close()));
  }

  #fork(threads: number): ModuleProcess {
    if (this.#isClosed) throw new Error("the run was stopped");
    const host = new ModuleProcess({ ...this.rules, threads }, this.#relay, this.source.folder);
    for (const other of this.#all) if (other.isDead) this.#all.delete(other);
    this.#all.add(host);
    return host;
  }

  async #startAlone(): Promise<ModuleProcess> {
    const host = this.#fork(1);
    await host
      .call({ method: "start", config: this.#config as WorkerConfig })
      .catch(async (thrown) => {
        await host.close();
        throw thrown;
      });
    return host;
  }
}
