import type { Fault } from "../runners/runner.js";

/** A fault, and how things stood when it came. */
export interface Incident {
  readonly reason: Fault["reason"];
  /** How many positions may have caused it. */
  readonly suspects: number;
  /** If that is one: a key for the position, its words' length, and how many of those had ended. */
  readonly culprit?: { readonly key: string; readonly length: number; readonly ended: number };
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
  const tries = deterministic ? 2 : 1;
  const blamed = history.flatMap((incident) => incident.culprit ?? []);
  const forfeits =
    culprit !== undefined && blamed.filter(({ key }) => key === culprit.key).length >= tries;
  const hopeless = whyHopeless(history, last);
  if (hopeless)
    return { forfeits: culprit !== undefined, abandons: { scope: "all", why: hopeless } };
  if (!forfeits) return { forfeits };

  const streak = blamed.filter(
    ({ length, ended }) => length === culprit.length && ended === culprit.ended,
  );
  // A strategy that finishes no game at all still gets one try at each length.
  const isFailingEverywhere = last.ended === 0 && blamed.length > PATIENCE * tries;
  const patience = culprit.ended > 0 ? PATIENCE_ONCE_PROVEN : isFailingEverywhere ? 1 : PATIENCE;
  const why = `it kept failing on words of length ${culprit.length}`;
  return streak.length < patience * tries
    ? { forfeits }
    : { forfeits, abandons: { scope: "length", why } };
}
