import { builtFile } from "../system/package.js";

export const ALIASES: ReadonlyMap<string, string> = new Map([["pattern-filtered", "pattern"]]);
export const DEFAULT_STRATEGIES: readonly string[] = ["random", "frequency", "pattern"];

const FILES: Record<string, string> = {
  random: "random",
  frequency: "frequency",
  pattern: "pattern",
  likely: "likely",
  entropy: "entropy",
  lookahead: "lookahead",
  optimal: "optimal",
  ngram: "ngram/index",
  blend: "blend/index",
  llm: "llm/index",
};

export const BUILT_IN_NAMES: readonly string[] = Object.keys(FILES);

export const builtInFile = (name: string): string => builtFile(`strategies/${FILES[name]}`);
