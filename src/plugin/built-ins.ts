import { builtFile } from "../system/package.js";

const FILES: Record<string, string> = {
  random: "random",
  frequency: "frequency",
  pattern: "pattern",
  entropy: "entropy",
  lookahead: "lookahead",
  optimal: "optimal",
  ngram: "ngram/index",
};

export const BUILT_IN_NAMES: readonly string[] = Object.keys(FILES);
export const ALIASES: ReadonlyMap<string, string> = new Map([["pattern-filtered", "pattern"]]);
export const DEFAULT_STRATEGIES: readonly string[] = ["random", "frequency", "pattern"];
/** Those that take about a microsecond a game. */
export const QUICK_NAMES: ReadonlySet<string> = new Set(["random", "frequency", "pattern"]);

export function builtInFile(name: string): string {
  return builtFile(`strategies/${FILES[name]}`);
}
