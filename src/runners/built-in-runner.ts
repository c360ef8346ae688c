import type { Task } from "../engine/task.js";
import type { Rules } from "../game/rules.js";
import { habitsOf } from "../plugin/built-ins.js";
import type { Match } from "../plugin/player.js";
import { CallerRunner } from "./caller-runner.js";
import {
  type EntriesListener,
  mostWorkers,
  type Reply,
  type Runner,
  type Started,
} from "./runner.js";
import { ThreadRunner } from "./thread-runner.js";

/** How long a quick strategy plays on this thread alone, before others are worth their start. */
const ALONE_MS = 1000;

/**
 * The built-ins' place to play. Those that think play on a pool. A quick one would be half done
 * before a thread had started, so it plays on this one, and the pool's workers join in when ready.
 */
export class BuiltInRunner implements Runner {
  readonly #caller = new CallerRunner();
  #pool: ThreadRunner | undefined;
  #idle: Runner[] = [];
  readonly #waiting: ((place: Runner) => void)[] = [];
  #match: Match | undefined;
  #recruiting: NodeJS.Timeout | undefined;
  #closed: Promise<unknown> | undefined;

  /** With `needsPool`, its workers start at once, so that they are ready by the time the words are. */
  constructor(
    private readonly rules: Rules,
    needsPool: boolean,
  ) {
    if (needsPool) this.#pool = new ThreadRunner(rules, false);
  }

  async start(match: Match): Promise<Started> {
    const workers = mostWorkers(this.rules);
    clearTimeout(this.#recruiting);
    this.#match = match;
    if (this.#pool && !habitsOf(match.source).isQuick) {
      this.#idle = Array(workers).fill(this.#pool);
      return { ...(await this.#pool.start(match)), concurrency: workers };
    }
    this.#idle = [this.#caller];
    if (workers > 1)
      this.#recruiting = setTimeout(() => this.#recruit(match, workers - 1), ALONE_MS);
    return { ...(await this.#caller.start(match)), workers, concurrency: workers };
  }

  async run(task: Task, onEntries: EntriesListener): Promise<Reply> {
    const place =
      this.#idle.pop() ?? (await new Promise<Runner>((take) => this.#waiting.push(take)));
    return place.run(task, onEntries).finally(() => this.#offer(place));
  }

  async close(): Promise<void> {
    clearTimeout(this.#recruiting);
    this.#closed ??= Promise.all([this.#caller.close(), this.#pool?.close()]);
    await this.#closed;
  }

  #recruit(match: Match, count: number): void {
    const pool = this.#pool ?? new ThreadRunner({ ...this.rules, threads: count }, false);
    this.#pool = pool;
    pool.start(match).then(
      () => {
        for (let joined = 0; joined < count && this.#match === match; joined++) this.#offer(pool);
      },
      // This thread can finish the games by itself.
      () => {},
    );
  }

  #offer(place: Runner): void {
    const take = this.#waiting.shift();
    if (take) take(place);
    else this.#idle.push(place);
  }
}
