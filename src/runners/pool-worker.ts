// What a thread of a pool does.
import { Heartbeat } from "../engine/heartbeat.js";
import { playTask } from "../engine/play-task.js";
import { ResultBuffer } from "../engine/result-buffer.js";
import type { Task } from "../engine/task.js";
import { type Description, describeStrategy, whereThrown } from "../plugin/load.js";
import { type Player, startPlayer, type Traits, type WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { CrashDump } from "./crash-dump.js";
import type { TaskEnding } from "./runner.js";

export interface StartJob {
  /** Tells apart the strategies that share a pool. */
  readonly id: number;
  /** The strategies that may still get tasks. A worker forgets any others. */
  readonly openIds: ReadonlySet<number>;
  /** Every job carries this, since any job may reach a fresh worker. */
  readonly config: WorkerConfig;
}

export interface PlayJob extends StartJob {
  readonly task: Task;
  /** The memory of a `ResultBuffer`. */
  readonly results: ArrayBufferLike;
  readonly heartbeat?: ArrayBufferLike;
  /** The path of a file for a `CrashDump`. */
  readonly crashDump?: string;
}

/** Piscina garbles what a task throws, so failures come back as values. */
export type OrFailure<Value> = Value | { readonly failure: Failure };

const players = new Map<number, Player>();

async function playerFor({ id, openIds, config }: StartJob): Promise<Player> {
  for (const other of players.keys())
    if (other !== id && !openIds.has(other)) players.delete(other);
  if (!players.has(id)) players.set(id, await startUnchanged(config));
  return players.get(id) as Player;
}

/** An edit may be why it failed to start, so the files are checked either way. */
function startUnchanged(config: WorkerConfig): Promise<Player> {
  return startPlayer(config).finally(async () => {
    if (config.source.kind === "module")
      (await import("../plugin/code-files.js")).requireUnchanged(config.files);
  });
}

const orFailure = <Value>(work: () => Promise<Value>): Promise<OrFailure<Value>> =>
  work().catch((thrown) => {
    const { code, message } = failureOf(thrown);
    const place = code === "BAD_STRATEGY" && whereThrown(thrown);
    return { failure: { code, message: place ? `${message} (at ${place})` : message } };
  });

export function describe(source: ModuleSource): Promise<OrFailure<Description>> {
  return orFailure(() => describeStrategy(source));
}

export function start(job: StartJob): Promise<OrFailure<Traits>> {
  return orFailure(async () => {
    const began = performance.now();
    const player = await playerFor(job);
    player.spendStartupTime(performance.now() - began);
    return player.traits;
  });
}

export default function play(job: PlayJob): Promise<TaskEnding> {
  return orFailure(async () => {
    const player = await playerFor(job);
    const heartbeat = job.heartbeat && new Heartbeat(job.heartbeat);
    // A position that met a fault is asked about again in a worker that has answered nothing yet.
    if (heartbeat && job.task.retryAfter !== undefined && player.startupMsLeft === undefined) {
      heartbeat.exitedForRetry = true;
      process.exit(1);
    }
    const results = new ResultBuffer(job.results);
    const dump =
      heartbeat && job.crashDump ? new CrashDump(job.crashDump, heartbeat, results) : undefined;
    const onChange = dump && ((): void => dump.record());
    const rest = await playTask(job.task, player, results, { heartbeat, onChange });
    dump?.close();
    return { rest, metrics: player.takeMetrics() };
  });
}
