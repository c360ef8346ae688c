import { writeFileSync } from "node:fs";
import type { Task } from "../engine/task.js";
import type { ModuleSource } from "../plugin/source.js";
import { HangmanError } from "../system/errors.js";
import { type ScratchFile, scratchFile } from "../system/processes.js";
import { Relay } from "../system/relay.js";
import { readBlackBox } from "./black-box.js";
import { HostDied, HostProcess } from "./host-process.js";
import type { Limits, Match, Reply, Runner } from "./runner.js";

/**
 * Plays one user's module on a pool in a process of its own, since a worker can take its process
 * down with it. Which guess did that is then unknown. So after the first such death, tasks run one
 * at a time and leave a black box, which names the guess if it happens again.
 */
export class ForkedRunner implements Runner {
  readonly #source: ModuleSource;
  readonly #limits: Limits;
  readonly #relay: Relay;
  #host: HostProcess;
  #match: Match | undefined;
  #blackBox: ScratchFile | undefined;
  #lastInLine: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(
    readonly lanes: number,
    source: ModuleSource,
    limits: Limits,
  ) {
    this.#source = source;
    this.#limits = limits;
    this.#relay = new Relay(source.name);
    this.#host = new HostProcess(lanes, limits, this.#relay);
  }

  /** Loads the module to learn its name. */
  name(): Promise<string> {
    return this.#host.call({ method: "nameOf", source: this.#source });
  }

  start(match: Match): Promise<{ deterministic: boolean }> {
    this.#match = match;
    return this.#host.call({ method: "start", match });
  }

  async run(task: Task): Promise<Reply> {
    try {
      if (!this.#blackBox) return await this.#host.call({ method: "run", task });
    } catch (thrown) {
      if (!(thrown instanceof HostDied)) throw thrown;
    }
    const reply = this.#lastInLine.then(() => this.#runRecorded(task));
    this.#lastInLine = reply;
    return reply;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#host.close();
    this.#blackBox?.remove();
  }

  async #runRecorded(task: Task): Promise<Reply> {
    if (this.#isClosed) throw new HostDied("the run was stopped");
    this.#blackBox ??= scratchFile("black-box");
    const { path } = this.#blackBox;
    writeFileSync(path, "");
    try {
      if (this.#host.isDead) {
        this.#host = new HostProcess(1, this.#limits, this.#relay);
        await this.start(this.#match as Match);
      }
      return await this.#host.call({ method: "run", task, blackBox: path });
    } catch (thrown) {
      if (!(thrown instanceof HangmanError)) throw thrown;
      const { entries, at } = readBlackBox(path);
      return { entries, rest: [], fault: { reason: "crashed", error: thrown.message, at } };
    }
  }
}
