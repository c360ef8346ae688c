// What a thread of a pool does.
import { performance } from "node:perf_hooks";
import { Beacon } from "../engine/beacon.js";
import { Logbook } from "../engine/logbook.js";
import { playTask } from "../engine/play-task.js";
import type { Task } from "../engine/task.js";
import { loadStrategy, whereThrown } from "../plugin/load.js";
import { type Match, type Player, startPlayer, type Traits } from "../plugin/player.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { BlackBox } from "./black-box.js";
import type { Outcome } from "./runner.js";

export interface StartJob {
  /** Changes with the match. Every job carries the match, as it may reach a fresh worker. */
  readonly matchId: number;
  readonly match: Match;
}

export interface PlayJob extends StartJob {
  readonly task: Task;
  readonly logbook: ArrayBufferLike;
  readonly beacon?: ArrayBufferLike;
  readonly blackBox?: string;
}

/** Piscina garbles what a task throws, so failures come back as values. */
export type Answer<Value> = Value | { readonly failure: Failure };

/** The exit code of a worker that leaves a task to a fresh one. */
export const MAKING_WAY = 191;

let current: { matchId: number; player: Player } | undefined;

async function playerFor({ matchId, match }: StartJob): Promise<Player> {
  if (current?.matchId !== matchId) {
    current = undefined;
    current = { matchId, player: await startPlayer(match) };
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
    player.spendGrace(performance.now() - began);
    return player.traits;
  });
}

export default function play(job: PlayJob): Promise<Outcome> {
  return answer(async () => {
    const player = await playerFor(job);
    if (job.beacon && job.task.retryAfter !== undefined && player.graceMs === undefined)
      process.exit(MAKING_WAY);
    const logbook = new Logbook(job.logbook);
    const beacon = job.beacon && new Beacon(job.beacon);
    const blackBox =
      beacon && job.blackBox ? new BlackBox(job.blackBox, beacon, logbook) : undefined;
    const onQuestion = blackBox && ((): void => blackBox.record());
    const rest = await playTask(job.task, player, logbook, { beacon, onQuestion });
    blackBox?.close();
    return { rest, journal: player.takeJournal() };
  });
}
