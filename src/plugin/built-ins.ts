import { builtFile } from "../system/package.js";

export const ALIASES: ReadonlyMap<string, string> = new Map([["pattern-filtered", "pattern"]]);
export const DEFAULT_STRATEGIES: readonly string[] = ["random", "frequency", "pattern"];

/** What the harness knows about a built-in that the `Strategy` interface does not say. */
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
  /** A user may type a key into its options by mistake, so an error about them does not show them. */
  readonly takesKey?: true;
}

const BUILT_INS: Record<string, BuiltInTraits & { readonly file: string }> = {
  random: { file: "random", isQuick: true },
  frequency: { file: "frequency", isQuick: true },
  pattern: { file: "pattern", isQuick: true },
  likely: { file: "likely", isQuick: true },
  entropy: { file: "entropy", firstRound: 100 },
  lookahead: { file: "lookahead", firstRound: 100 },
  optimal: { file: "optimal" },
  ngram: { file: "ngram/index" },
  blend: { file: "blend/index" },
  llm: { file: "llm/index", onlyWaits: true, timeout: 600, maxGamesUnasked: 1000, takesKey: true },
};

export const BUILT_IN_NAMES: readonly string[] = Object.keys(BUILT_INS);

export function builtInTraits({ kind, name }: { kind: string; name: string }): BuiltInTraits {
  return (kind === "built-in" && BUILT_INS[name]) || {};
}

export function builtInFile(name: string): string {
  return builtFile(`strategies/${BUILT_INS[name].file}`);
}
