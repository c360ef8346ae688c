// What a thread of a pool does.
import { performance } from "node:perf_hooks";
import { Heartbeat } from "../engine/heartbeat.js";
import { playTask } from "../engine/play-task.js";
import { ResultBuffer } from "../engine/result-buffer.js";
import type { Task } from "../engine/task.js";
import { loadStrategy, whereThrown } from "../plugin/load.js";
import { type Player, startPlayer, type Traits, type WorkerConfig } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { CrashDump } from "./crash-dump.js";
import type { Outcome } from "./runner.js";

export interface StartJob {
  /** Changes with the match. Every job carries the match, as it may reach a fresh worker. */
  readonly configId: number;
  readonly config: WorkerConfig;
}

export interface PlayJob extends StartJob {
  readonly task: Task;
  readonly resultBuffer: ArrayBufferLike;
  readonly heartbeat?: ArrayBufferLike;
  readonly crashDump?: string;
}

/** Piscina garbles what a task throws, so failures come back as values. */
export type Answer<Value> = Value | { readonly failure: Failure };

/** The exit code of a worker that leaves a task to a fresh one. */
export const MAKING_WAY = 191;

let current: { configId: number; player: Player } | undefined;

async function playerFor({ configId, config }: StartJob): Promise<Player> {
  if (current?.configId !== configId) {
    current = undefined;
    current = { configId, player: await startPlayer(config) };
  }
  return current.player;
}

const answer = <Value>(work: () => Promise<Value>): Promise<Answer<Value>> =>
  work().catch((thrown) => {
    const { code, message } = failureOf(thrown);
    const place = code === "BAD_STRATEGY" && whereThrown(thrown);
    return { failure: { code, message: place ? `${message} (at ${place})` : message } };
  });

export function nameOf(source: ModuleSource): Promise<Answer<{ name: string }>> {
  return answer(async () => {
    const { name } = (await loadStrategy(source)).strategy;
    return { name: typeof name === "string" && name.trim() ? name : source.name };
  });
}

export function start(job: StartJob): Promise<Answer<Traits>> {
  return answer(async () => {
    const began = performance.now();
    const player = await playerFor(job);
    player.spendStartupTime(performance.now() - began);
    return player.traits;
  });
}

export default function play(job: PlayJob): Promise<Outcome> {
  return answer(async () => {
    const player = await playerFor(job);
    if (job.heartbeat && job.task.retryAfter !== undefined && player.startupMsLeft === undefined)
      process.exit(MAKING_WAY);
    const resultBuffer = new ResultBuffer(job.resultBuffer);
    const heartbeat = job.heartbeat && new Heartbeat(job.heartbeat);
    const crashDump =
      heartbeat && job.crashDump
        ? new CrashDump(job.crashDump, heartbeat, resultBuffer)
        : undefined;
    const onQuestion = crashDump && ((): void => crashDump.record());
    const rest = await playTask(job.task, player, resultBuffer, { heartbeat, onQuestion });
    crashDump?.close();
    return { rest, metrics: player.takeMetrics() };
  });
}
