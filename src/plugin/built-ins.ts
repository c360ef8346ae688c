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

/** What the harness knows about a built-in beyond the contract. */
interface BuiltInTraits {
  /** It takes about a microsecond a guess, and so is not worth timing. */
  readonly isQuick?: true;
  /** The words in its first round, where the usual number would slow it noticeably. */
  readonly firstRound?: number;
  /** It only waits for a server, and keeps its own time. One copy plays, on the caller's thread. */
  readonly onlyWaits?: true;
  /** Its default for `--timeout`. */
  readonly timeout?: number;
  /** More games than this cost enough money that the user must ask for them with `--games`. */
  readonly maxGamesUnasked?: number;
}

const TRAITS: Record<string, BuiltInTraits> = {
  random: { isQuick: true },
  frequency: { isQuick: true },
  pattern: { isQuick: true },
  entropy: { firstRound: 100 },
  lookahead: { firstRound: 100 },
  llm: { onlyWaits: true, timeout: 600, maxGamesUnasked: 1000 },
};

export function builtInTraits({ kind, name }: { kind: string; name: string }): BuiltInTraits {
  return (kind === "built-in" && TRAITS[name]) || {};
}

export function builtInFile(name: string): string {
  return builtFile(`strategies/${FILES[name]}`);
}
