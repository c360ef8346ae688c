import type { Fault } from "../runners/watchdog.js";

/** A fault, and how things stood when it came. */
export interface Incident {
  readonly reason: Fault["reason"];
  /** How many positions may have caused it. */
  readonly suspects: number;
  /** If that is one: its words' length, how many of those had ended, and if it was being asked again. */
  readonly failedPosition?: {
    readonly length: number;
    readonly ended: number;
    readonly isRetry: boolean;
  };
  /** Faults of tasks that ran side by side share a wave, as they cost one wait between them. */
  readonly wave: number;
  /** How many games had ended, of any length. */
  readonly ended: number;
  /** Whether any of the strategy's workers had ever given a guess. */
  readonly hasAnswered: boolean;
}

export interface FaultDecision {
  /** Whether the failed position's games are forfeited. If not, they are played again. */
  readonly forfeits: boolean;
  /** Which games are not worth waiting for any more: those of the failed position's length, or all. */
  readonly abandons?: { readonly scope: "length" | "all"; readonly why: string };
  /** Its workers can no longer be started, so its remaining games are left unplayed. */
  readonly cannotRestart?: true;
}

/** How many start timeouts to sit through, when nothing suggests that an answer will come. */
const MAX_START_TIMEOUTS = 2;
const MAX_FAULTS = 10;
/** Once a word of some length has been played to its end, a run of faults there may be chance. */
const MAX_FAULTS_ONCE_PROVEN = 100;

const wavesIn = (incidents: readonly Incident[]): number =>
  new Set(incidents.map(({ wave }) => wave)).size;
const isTimeout = ({ reason }: Incident): boolean => reason === "timeout";

function hasNeverAnswered(history: readonly Incident[], last: Incident): boolean {
  return !last.hasAnswered && wavesIn(history.filter(isTimeout)) >= MAX_START_TIMEOUTS;
}

function cannotRestart(history: readonly Incident[], last: Incident): boolean {
  const outOfPlay = history.filter(({ suspects, ended }) => suspects === 0 && ended === last.ended);
  return (
    wavesIn(outOfPlay) >= MAX_FAULTS || wavesIn(outOfPlay.filter(isTimeout)) >= MAX_START_TIMEOUTS
  );
}

/** What the last of a strategy's faults costs it. */
export function decideOnFault(history: readonly Incident[], deterministic: boolean): FaultDecision {
  const last = history[history.length - 1];
  const { failedPosition } = last;
  // A deterministic position stands for many words, so one bad moment does not settle it.
  const charged = history.filter(
    (each) => each.failedPosition && (each.failedPosition.isRetry || !deterministic),
  );
  if (hasNeverAnswered(history, last))
    return {
      forfeits: failedPosition !== undefined,
      abandons: { scope: "all", why: "it never answered" },
    };
  if (cannotRestart(history, last)) return { forfeits: false, cannotRestart: true };
  if (failedPosition === undefined || !charged.includes(last)) return { forfeits: false };

  const { length, ended } = failedPosition;
  const streak = charged.filter(
    (each) => each.failedPosition?.length === length && each.failedPosition.ended === ended,
  );
  // A strategy that finishes no game at all still gets one try at each length.
  const limit = last.ended === 0 && charged.length > MAX_FAULTS ? 1 : MAX_FAULTS;
  const isEnough = ended > 0 ? wavesIn(streak) >= MAX_FAULTS_ONCE_PROVEN : streak.length >= limit;
  const why = `it kept failing on words of length ${length}`;
  return { forfeits: true, abandons: isEnough ? { scope: "length", why } : undefined };
}
