import { packageFile } from "../package.js";

const FILES: Record<string, string> = {
  random: "random.js",
  frequency: "frequency.js",
  pattern: "pattern.js",
  entropy: "entropy.js",
  lookahead: "lookahead.js",
  optimal: "optimal.js",
  ngram: "ngram/index.js",
};

export const BUILT_IN_NAMES: readonly string[] = Object.keys(FILES);
export const ALIASES: ReadonlyMap<string, string> = new Map([["pattern-filtered", "pattern"]]);
export const DEFAULT_STRATEGIES: readonly string[] = ["random", "frequency", "pattern"];
/** Those that take about a microsecond a game. */
export const QUICK_NAMES: ReadonlySet<string> = new Set(["random", "frequency", "pattern"]);

export function builtInFile(name: string): string {
  return packageFile(`dist/strategies/${FILES[name]}`);
}
