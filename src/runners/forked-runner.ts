import { Beacon } from "../engine/beacon.js";
import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import type { Match } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { failureOf, isOutage } from "../system/errors.js";
import { scratchFile } from "../system/processes.js";
import { Relay } from "../system/relay.js";
import { readBlackBox } from "./black-box.js";
import { HostProcess } from "./host-process.js";
import type { EntriesListener, Reply, Runner, Started } from "./runner.js";
import { faultAt } from "./watchdog.js";

/**
 * Plays one user's module on a pool in a process of its own, since a worker can take its process
 * down with it. Which guess did that is then unknown. So after the first such death each worker gets
 * a process to itself, and leaves a black box, which names the guess if it happens again.
 */
export class ForkedRunner implements Runner {
  readonly #relay: Relay;
  readonly #shared: HostProcess;
  readonly #all = new Set<HostProcess>();
  readonly #idle: HostProcess[] = [];
  #match: Match | undefined;
  #isClosed = false;

  constructor(
    private readonly source: ModuleSource,
    private readonly rules: Rules,
  ) {
    this.#relay = new Relay(source.label ?? source.name);
    this.#shared = this.#fork(rules.threads);
  }

  /** Loads the module to learn its name. */
  name(): Promise<string> {
    return this.#shared.call({ method: "nameOf", source: this.source });
  }

  start(match: Match): Promise<Started> {
    this.#match = match;
    this.#relay.name = match.name;
    return this.#shared.call({ method: "start", match });
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const blackBox = this.#shared.isDead ? scratchFile("black-box", "") : undefined;
    let told = 0;
    try {
      const host = blackBox ? (this.#idle.pop() ?? (await this.#startAlone())) : this.#shared;
      const reply = await host.call<Reply>(
        { method: "run", task, blackBox: blackBox?.path },
        (entries) => {
          told += entries.length;
          onEntries(entries);
        },
      );
      if (blackBox) this.#idle.push(host);
      return reply;
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (isOutage(failure) || this.#isClosed) throw thrown;
      const blank = Beacon.for(task, this.rules);
      const { beacon, entries } = blackBox
        ? readBlackBox(blackBox.path, blank)
        : { beacon: blank, entries: new Uint8Array() };
      return {
        entries: entries.subarray(told),
        fault: faultAt(beacon, "crashed", failure.message),
      };
    } finally {
      blackBox?.remove();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#all].map((host) => host.close()));
  }

  #fork(threads: number): HostProcess {
    if (this.#isClosed) throw new Error("the run was stopped");
    const host = new HostProcess({ ...this.rules, threads }, this.#relay, this.source.folder);
    for (const other of this.#all) if (other.isDead) this.#all.delete(other);
    this.#all.add(host);
    return host;
  }

  async #startAlone(): Promise<HostProcess> {
    const host = this.#fork(1);
    await host.call({ method: "start", match: this.#match as Match }).catch(async (thrown) => {
      await host.close();
      throw thrown;
    });
    return host;
  }
}
