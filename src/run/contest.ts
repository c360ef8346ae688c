import {
  everyTrial,
  type GameKey,
  loopTasks,
  type Task,
  walkTasks,
  withoutGames,
} from "../engine/task.js";
import { FAILED_TO_START, forfeitFor } from "../game/ending.js";
import type { Failure } from "../system/errors.js";
import { oneLine } from "../system/text.js";
import { auditDeterminism } from "./audit.js";
import { type Entrant, startError } from "./entrants.js";
import { FaultLedger } from "./fault-ledger.js";
import type { Plan } from "./plan.js";
import { type Listeners, playTasks, type Session } from "./scheduler.js";
import { PATIENCE, tryToStart, type Venue } from "./session.js";

export interface Contest extends Listeners {
  readonly plan: Plan;
  readonly venue: Venue;
  /** A failure to start is then an error, and not a row of forfeits. */
  readonly isAlone: boolean;
  /** An earlier part of the run found its claim of determinism false. */
  readonly claimWasFalse: boolean;
  /** Says which games are on record already, where some are. */
  readonly isPlayed?: (game: GameKey) => boolean;
  /** Told, before the first game, how many trials each word will get. */
  readonly onStart: (trials: number) => void;
  readonly onFalseClaim: (word: string) => void;
  readonly onNote?: (note: string) => void;
}

function* amended(tasks: Iterable<Task>, amend: (task: Task) => Task): Generator<Task> {
  for (const task of tasks) yield amend(task);
}

function unplayed(tasks: Iterable<Task>, { isPlayed }: Contest): Iterable<Task> {
  return isPlayed ? amended(tasks, (task) => withoutGames(task, isPlayed)) : tasks;
}

function playGameByGame(session: Session, contest: Contest): Promise<void> {
  const { secrets, settings } = contest.plan;
  contest.onStart(settings.trials);
  const tasks = loopTasks(
    everyTrial(secrets, 0, settings.trials),
    secrets.length * settings.trials,
  );
  return playTasks({ ...session, deterministic: false }, unplayed(tasks, contest), contest);
}

async function playDeterministic(
  entrant: Entrant,
  session: Session,
  contest: Contest,
): Promise<void> {
  const { index, secrets, selection, settings } = contest.plan;
  const isTrusted = entrant.source.kind === "built-in";
  const audit = isTrusted
    ? undefined
    : await auditDeterminism(session, index, selection, settings.seed);
  if (audit?.mismatch !== undefined) {
    contest.onFalseClaim(audit.mismatch);
    const ledger = new FaultLedger(index, settings.lives, PATIENCE);
    return playGameByGame({ ...session, ledger }, contest);
  }
  contest.onStart(1);
  const chargeKnownFaults = (task: Task): Task =>
    (audit?.faults ?? []).reduce(
      (rest, fault) => session.ledger.charge(rest, fault, true, contest.onGame),
      task,
    );
  return playTasks(
    session,
    amended(unplayed(walkTasks(index, secrets), contest), chargeKnownFaults),
    contest,
  );
}

function forfeitEverything(entrant: Entrant, failure: Failure, contest: Contest): void {
  const error = startError(entrant, failure);
  if (contest.isAlone || entrant.source.kind === "built-in") throw error;
  contest.onNote?.(error.message);
  contest.onStart(1);
  const { index, secrets, settings } = contest.plan;
  const ledger = new FaultLedger(index, settings.lives, PATIENCE);
  ledger.giveUp(forfeitFor("crashed", FAILED_TO_START + oneLine(failure.message)));
  for (const task of unplayed(walkTasks(index, secrets), contest))
    ledger.forfeitAll(task, contest.onGame);
  contest.onBatch?.();
}

/** Plays all of one strategy's games, by whichever method is sound for it. */
export async function playEntrant(entrant: Entrant, contest: Contest): Promise<void> {
  const started = await tryToStart(entrant, contest.venue);
  if (!("runner" in started)) forfeitEverything(entrant, started, contest);
  else if (started.deterministic && !contest.claimWasFalse)
    await playDeterministic(entrant, started, contest);
  else await playGameByGame(started, contest);
  await contest.venue.runners.release(entrant.source);
}
