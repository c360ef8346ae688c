import { Beacon } from "../engine/beacon.js";
import { Logbook } from "../engine/logbook.js";
import { Seat } from "../engine/seat.js";
import type { Branch, Task } from "../engine/task.js";
import { loadStrategy } from "../plugin/load.js";
import type { ModuleSource } from "../plugin/source.js";
import { type Failure, failureOf } from "../system/errors.js";
import { BlackBox } from "./black-box.js";
import type { Match } from "./runner.js";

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
export type Answer<Value> = { readonly value: Value } | { readonly failure: Failure };

let seated: { matchId: number; seat: Seat } | undefined;

async function seatFor({ matchId, match }: StartJob): Promise<Seat> {
  if (seated?.matchId !== matchId) {
    seated = undefined;
    seated = { matchId, seat: await Seat.take(match) };
  }
  return seated.seat;
}

async function answer<Value>(work: () => Promise<Value>): Promise<Answer<Value>> {
  try {
    return { value: await work() };
  } catch (thrown) {
    return { failure: failureOf(thrown) };
  }
}

export function nameOf(source: ModuleSource): Promise<Answer<string>> {
  return answer(async () => {
    const { name } = (await loadStrategy(source)).strategy;
    return typeof name === "string" && name.trim() ? name : source.name;
  });
}

export function start(job: StartJob): Promise<Answer<{ deterministic: boolean }>> {
  return answer(async () => ({ deterministic: (await seatFor(job)).player.deterministic }));
}

export default function play(job: PlayJob): Promise<Answer<Branch[]>> {
  return answer(async () => {
    const seat = await seatFor(job);
    const logbook = new Logbook(job.logbook);
    if (job.beacon === undefined) return seat.play(job.task, logbook);
    const beacon = new Beacon(job.beacon);
    const blackBox = job.blackBox === undefined ? undefined : new BlackBox(job.blackBox);
    const rest = await seat.play(job.task, logbook, (position, trial) => {
      beacon.show(position, trial);
      blackBox?.record(beacon, logbook);
    });
    blackBox?.close();
    return rest;
  });
}
