import { eventOf, MAX_NOTES, type StrategyEvent } from "../plugin/events.js";

/** A strategy's events, as a saved run holds them. */
export interface StrategyDetails {
  readonly claimWasFalse?: true;
  readonly readsOtherData?: true;
  readonly notes?: readonly string[];
  /** Amounts to add to its totals of `context.count`. */
  readonly counts?: Readonly<Record<string, number>>;
}

/** The sum of a strategy's events: what it has to report besides its games. */
export class Details {
  /** The strategy claimed to be deterministic and was found not to be. */
  claimWasFalse = false;
  /** Our Python guards saw it read data that may have seen the secrets. */
  readsOtherData = false;
  readonly notes = new Set<string>();
  readonly counts = new Map<string, number>();

  get isEmpty(): boolean {
    return !this.claimWasFalse && !this.readsOtherData && this.notes.size + this.counts.size === 0;
  }

  /** Returns whether the event changed anything. */
  addEvent({ kind, text, amount }: StrategyEvent): boolean {
    const { notes, counts } = this;
    if (kind === "count") counts.set(text, (counts.get(text) ?? 0) + amount);
    else if (kind === "note" && !notes.has(text) && notes.size < MAX_NOTES) notes.add(text);
    else if (kind !== "note" && kind !== "remark" && !this[kind]) this[kind] = true;
    else return false;
    return true;
  }

  addDetails({ claimWasFalse, readsOtherData, notes, counts }: StrategyDetails): void {
    this.claimWasFalse ||= claimWasFalse === true;
    this.readsOtherData ||= readsOtherData === true;
    if (notes) for (const note of notes) this.addEvent(eventOf("note", note));
    if (counts) for (const name in counts) this.addEvent(eventOf("count", name, counts[name]));
  }

  /** Returns what it holds, and forgets that. */
  take(): StrategyDetails {
    const { claimWasFalse, readsOtherData, notes, counts } = this;
    const details = {
      ...(claimWasFalse && { claimWasFalse }),
      ...(readsOtherData && { readsOtherData }),
      ...(notes.size > 0 && { notes: [...notes] }),
      ...(counts.size > 0 && { counts: Object.fromEntries(counts) }),
    };
    this.claimWasFalse = this.readsOtherData = false;
    notes.clear();
    counts.clear();
    return details;
  }
}

/** The details of them all, together. */
export function joinDetails(...parts: readonly StrategyDetails[]): StrategyDetails {
  const all = new Details();
  for (const part of parts) all.addDetails(part);
  return all.take();
}
