import type { Rules } from "../engine/sitting.js";
import type { Runners } from "../runners/runners.js";
import { untilAborted } from "../system/abort.js";
import { type Failure, failureOf } from "../system/errors.js";
import type { WordIndex } from "../words/word-index.js";
import { type Entrant, startError } from "./entrants.js";
import { FaultLedger } from "./fault-ledger.js";
import type { Session } from "./scheduler.js";

/** Timeouts or crashes in a row, after which a strategy's remaining games are abandoned. */
export const PATIENCE = 10;

export interface Venue extends Rules {
  readonly runners: Runners;
  readonly index: WordIndex;
  readonly patience?: number;
  readonly signal?: AbortSignal;
}

/** Starts the strategy, or tells why it would not. */
export async function tryToStart(entrant: Entrant, venue: Venue): Promise<Session | Failure> {
  if (entrant.failure) return entrant.failure;
  const { runners, index, lives, seed, signal } = venue;
  try {
    const runner = await runners.for(entrant.source);
    const match = { source: entrant.source, words: index.packed.bytes, lives, seed };
    const { deterministic } = await untilAborted(runner.start(match), signal);
    const ledger = new FaultLedger(index, lives, venue.patience ?? PATIENCE);
    return { runner, ledger, alphabet: index.alphabet.letters, deterministic, signal };
  } catch (thrown) {
    signal?.throwIfAborted();
    return failureOf(thrown);
  }
}

export async function startSession(entrant: Entrant, venue: Venue): Promise<Session> {
  const started = await tryToStart(entrant, venue);
  if ("runner" in started) return started;
  throw startError(entrant, started);
}
