import type { ChildProcess } from "node:child_process";
import type { Rules } from "../game/rules.js";
import { errorOf, HangmanError } from "../system/errors.js";
import { builtFile } from "../system/package.js";
import { endingOf, spawnContained } from "../system/processes.js";
import { type OutputRelay, readLines } from "../system/relay.js";
import type { ModuleRequest, ModuleResponse } from "./module-process-main.js";
import type { EntriesListener } from "./runner.js";

/** V8's words as it gives up on a process. */
const OUT_OF_MEMORY =
  /^(FATAL ERROR: .* out of memory|# Fatal JavaScript (out of memory|invalid (size|array length)))/;

/** These would win over each worker's own limit, which is `--memory`. */
const HEAP_LIMITS = /"?--max[-_](old[-_]space|heap)[-_]size\S*/g;

/** Calls on a forked `module-process-main.js`. Once that has died, every call rejects with how it did. */
export class ModuleProcess {
  isDead = false;
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #death: Promise<HangmanError>;
  readonly #pending = new Map<number, (answer: ModuleResponse) => void>();
  #calls = 0;

  constructor(rules: Rules, relay: OutputRelay, folder: string | undefined) {
    const command = [
      process.execPath,
      builtFile("src/runners/module-process-main"),
      JSON.stringify(rules),
    ];
    const { child, kill } = spawnContained(command, {
      cwd: folder,
      env: { ...process.env, NODE_OPTIONS: process.env.NODE_OPTIONS?.replace(HEAP_LIMITS, "") },
      stdio: ["ignore", "pipe", "pipe", "ipc"],
      serialization: "advanced",
    });
    this.#child = child;
    this.#kill = kill;
    let ranOutOfMemory = false;
    readLines(child.stdout, (line) => relay.pass(line));
    readLines(child.stderr, (line) => {
      ranOutOfMemory ||= OUT_OF_MEMORY.test(line);
      // What follows is the engine's own stack, which tells a strategy's author nothing.
      if (!ranOutOfMemory) relay.pass(line);
    });
    child.on("message", (answer: ModuleResponse) => this.#pending.get(answer.id)?.(answer));
    this.#death = endingOf(child).then((ending) => {
      const message = ranOutOfMemory ? "ran out of memory" : `its process ${ending}`;
      const failure =
        typeof ending === "string" ? new HangmanError("BAD_STRATEGY", message) : ending;
      this.isDead = true;
      for (const [id, settle] of this.#pending) settle({ id, failure });
      return failure;
    });
  }

  async call<Value>(call: ModuleRequest, onEntries?: EntriesListener): Promise<Value> {
    if (this.isDead) throw await this.#death;
    const id = this.#calls++;
    const { value, failure } = await new Promise<ModuleResponse>((settle) => {
      this.#pending.set(id, (answer) =>
        answer.entries ? onEntries?.(answer.entries) : settle(answer),
      );
      // A failed send means that the host is dying, which settles the call.
      this.#child.send?.({ id, call }, () => {});
    });
    this.#pending.delete(id);
    if (failure) throw errorOf(failure);
    return value as Value;
  }

  async close(): Promise<void> {
    this.#kill();
    await this.#death;
  }
}
