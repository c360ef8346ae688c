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

/** The name that `typed` differs from only by a slip: of case, a letter, a swap, or its ending. */
export function nearMiss(typed: string, names: readonly string[]): string | undefined {
  const { distance }: typeof Levenshtein = loadNow("fastest-levenshtein");
  const plain = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, "");
  const sorted = (name: string): string => [...name].sort().join("");
  const given = plain(typed);
  const slips = (name: string): number => distance(given, plain(name));
  return names
    .toSorted((a, b) => slips(a) - slips(b))
    .find((name) => {
      const meant = plain(name);
      const isAkin =
        sorted(given) === sorted(meant) || given.startsWith(meant) || meant.startsWith(given);
      return (
        slips(name) <= Math.max(1, meant.length / 3) ||
        (isAkin && given.length > 2 && slips(name) <= 3)
      );
    });
}
