import type { ChildProcess } from "node:child_process";
import { errorOf, HangmanError } from "../system/errors.js";
import { builtFile } from "../system/package.js";
import { endingOf, spawnContained } from "../system/processes.js";
import { type Relay, readLines } from "../system/relay.js";
import type { HostAnswer, HostCall } from "./host.js";
import type { Limits } from "./runner.js";

export class HostDied extends HangmanError {
  constructor(message: string) {
    super("BAD_STRATEGY", message);
  }
}

/** V8's words as it gives up on a process. */
const OUT_OF_MEMORY = /out of memory|Fatal JavaScript invalid (size|array length)/;

/** Calls on a forked `host.js`. Once that has died, every call rejects with `HostDied`. */
export class HostProcess {
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #death: Promise<HostDied>;
  readonly #pending = new Map<number, (answer: HostAnswer | HostDied) => void>();
  #calls = 0;
  #isDead = false;

  constructor(lanes: number, limits: Limits, relay: Relay) {
    const command = [
      process.execPath,
      builtFile("src/runners/host"),
      JSON.stringify({ lanes, limits }),
    ];
    const { child, kill } = spawnContained(command, {
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    this.#child = child;
    this.#kill = kill;
    let ranOutOfMemory = false;
    for (const stream of [child.stdout, child.stderr]) {
      readLines(stream, (line) => {
        ranOutOfMemory ||= OUT_OF_MEMORY.test(line);
        // What follows is the engine's own stack, which tells a strategy's author nothing.
        if (!ranOutOfMemory) relay.pass(line);
      });
    }
    child.on("message", (answer: HostAnswer) => this.#pending.get(answer.id)?.(answer));
    this.#death = endingOf(child).then((ending) => {
      const death = new HostDied(ranOutOfMemory ? "ran out of memory" : `its process ${ending}`);
      this.#isDead = true;
      for (const settle of this.#pending.values()) settle(death);
      return death;
    });
  }

  get isDead(): boolean {
    return this.#isDead;
  }

  async call<Value>(call: HostCall): Promise<Value> {
    if (this.#isDead) throw await this.#death;
    const id = this.#calls++;
    const answer = await new Promise<HostAnswer | HostDied>((settle) => {
      this.#pending.set(id, settle);
      // A failed send means that the host is dying, which settles the call.
      this.#child.send({ id, call }, () => {});
    });
    this.#pending.delete(id);
    if (answer instanceof HostDied) throw answer;
    if (answer.failure) throw errorOf(answer.failure);
    return answer.value as Value;
  }

  async close(): Promise<void> {
    this.#kill();
    await this.#death;
  }
}
