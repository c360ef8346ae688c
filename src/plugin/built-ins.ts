import { builtFile } from "../system/package.js";

const FILES: Record<string, string> = {
  random: "random",
  frequency: "frequency",
  pattern: "pattern",
  entropy: "entropy",
  lookahead: "lookahead",
  optimal: "optimal",
  ngram: "ngram/index",
  blend: "blend/index",
  llm: "llm/index",
};

export const BUILT_IN_NAMES: readonly string[] = Object.keys(FILES);
export const ALIASES: ReadonlyMap<string, string> = new Map([["pattern-filtered", "pattern"]]);
export const DEFAULT_STRATEGIES: readonly string[] = ["random", "frequency", "pattern"];

/** What the harness knows of a built-in beyond the contract. */
interface Habits {
  /** It takes about a microsecond a guess, and so is not worth timing. */
  readonly isQuick?: true;
  /** It is much quicker when words come a length at a time. */
  readonly prefersLengths?: true;
  /** It only waits for a server, and keeps its own time. One copy plays, on the caller's thread. */
  readonly waitsOnly?: true;
  /** Its default for `--timeout`. */
  readonly timeout?: number;
  /** More games than this cost money enough to need `--games`. */
  readonly mostGamesUnasked?: number;
}

const QUICK: Habits = { isQuick: true, prefersLengths: true };
const HABITS: Record<string, Habits> = {
  random: QUICK,
  frequency: QUICK,
  pattern: QUICK,
  lookahead: { prefersLengths: true },
  optimal: { prefersLengths: true },
  blend: { prefersLengths: true },
  llm: { waitsOnly: true, timeout: 600, mostGamesUnasked: 1000 },
};

export function habitsOf({ kind, name }: { kind: string; name: string }): Habits {
  return (kind === "built-in" && HABITS[name]) || {};
}

/** Each thread must compile the engine anew, which takes as long as about this many quick games. */
const GAMES_WORTH_A_POOL = 300_000;

/** Whether a source is a built-in that plays these games sooner on threads than on the caller's. */
export function needsPool(source: { kind: string; name: string }, games: number): boolean {
  const { isQuick, waitsOnly } = habitsOf(source);
  return source.kind === "built-in" && !waitsOnly && (!isQuick || games > GAMES_WORTH_A_POOL);
}

export function builtInFile(name: string): string {
  return builtFile(`strategies/${FILES[name]}`);
}
