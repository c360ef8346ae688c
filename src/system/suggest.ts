import type * as Levenshtein from "fastest-levenshtein";
import { loadNow } from "./package.js";

/** `Did you mean "x"? ` for the name nearest to a mistyped one, or nothing if none is near. */
export function suggestion(typed: string, names: readonly string[]): string {
  const { closest, distance }: typeof Levenshtein = loadNow("fastest-levenshtein");
  const lower = typed.toLowerCase();
  const begun = names.find((name) => lower.length > 1 && name.startsWith(lower));
  const nearest = begun ?? closest(lower, names);
  return begun || distance(lower, nearest) <= nearest.length / 2
    ? `Did you mean "${nearest}"? `
    : "";
}
