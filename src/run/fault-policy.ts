import type { Fault } from "../runners/runner.js";

/** A fault, and how things stood when it came. */
export interface Incident {
  readonly reason: Fault["reason"];
  /** How many positions may have caused it. */
  readonly suspects: number;
  /** If that is one: its words' length, how many of those had ended, and if it was being asked again. */
  readonly culprit?: { readonly length: number; readonly ended: number; readonly isRetry: boolean };
  /** Faults of tasks that ran side by side share a wave, as they cost one wait between them. */
  readonly wave: number;
  /** How many games had ended, of any length. */
  readonly ended: number;
  /** Whether any of the strategy's workers had ever given a guess. */
  readonly hasAnswered: boolean;
}

export interface Ruling {
  /** Whether the culprit's games are forfeited. If not, they are played again. */
  readonly forfeits: boolean;
  /** Which games are not worth waiting for any more: those of the culprit's length, or all. */
  readonly abandons?: { readonly scope: "length" | "all"; readonly why: string };
}

/** How many start timeouts to sit through, when nothing suggests that an answer will come. */
const LONG_WAITS = 2;
const PATIENCE = 10;
/** Once a word of some length has been played to its end, a run of faults there may be chance. */
const PATIENCE_ONCE_PROVEN = 100;

const wavesIn = (incidents: readonly Incident[]): number =>
  new Set(incidents.map(({ wave }) => wave)).size;
const isTimeout = ({ reason }: Incident): boolean => reason === "timeout";

function whyHopeless(history: readonly Incident[], last: Incident): string | undefined {
  if (!last.hasAnswered && wavesIn(history.filter(isTimeout)) >= LONG_WAITS)
    return "it never answered";
  const outOfPlay = history.filter(({ suspects, ended }) => suspects === 0 && ended === last.ended);
  const keepsFailing =
    wavesIn(outOfPlay) >= PATIENCE || wavesIn(outOfPlay.filter(isTimeout)) >= LONG_WAITS;
  return keepsFailing ? "it could not be started again" : undefined;
}

/** What the last of a strategy's faults costs it. */
export function rule(history: readonly Incident[], deterministic: boolean): Ruling {
  const last = history[history.length - 1];
  const { culprit } = last;
  // A deterministic position stands for many words, so one bad moment does not settle it.
  const charged = history.filter(
    (each) => each.culprit && (each.culprit.isRetry || !deterministic),
  );
  const hopeless = whyHopeless(history, last);
  if (hopeless)
    return { forfeits: culprit !== undefined, abandons: { scope: "all", why: hopeless } };
  if (culprit === undefined || !charged.includes(last)) return { forfeits: false };

  const { length, ended } = culprit;
  const streak = charged.filter(
    (each) => each.culprit?.length === length && each.culprit.ended === ended,
  );
  // A strategy that finishes no game at all still gets one try at each length.
  const patience = last.ended === 0 && charged.length > PATIENCE ? 1 : PATIENCE;
  const isEnough = ended > 0 ? wavesIn(streak) >= PATIENCE_ONCE_PROVEN : streak.length >= patience;
  const why = `it kept failing on words of length ${length}`;
  return { forfeits: true, abandons: isEnough ? { scope: "length", why } : undefined };
}
