// What `hangman page` hands to the script in its page.
import type { WordDetails } from "../words/details.js";
import type { Spelling } from "../words/spelling.js";

/** A word as its list writes it, with its details once for each category that it is in. */
export type Entry = readonly [word: string, ...details: WordDetails[]];

export interface PageData {
  /** A hash of the words and the settings. It names the page's storage, and orders its words of the day. */
  readonly id: string;
  readonly title: string;
  readonly entries: readonly Entry[];
  /** How many of the first entries are dealt before the others, in their own order. */
  readonly given: number;
  readonly keys: readonly string[];
  readonly lives: number;
  readonly spelling: Spelling;
  readonly showsArt: boolean;
  /** Without one, each player gets an order of their own. */
  readonly seed: number | undefined;
  /** The words that hints know, as `packSorted` writes them, gzipped and in base64. */
  readonly known: string;
}

/**
 * A line for each word: how much of its start it shares with the word before, as one character,
 * and then the rest. Gzipped, this is less than half the size of the plain words.
 */
export function packSorted(words: readonly string[]): string {
  const lines = [...new Set(words)].sort().map((word, at, sorted) => {
    const [letters, before] = [[...word], [...(sorted[at - 1] ?? "")]];
    const shared = letters.findIndex((letter, place) => letter !== before[place]);
    return String.fromCharCode(32 + shared) + letters.slice(shared).join("");
  });
  return lines.join("\n");
}

export function unpackSorted(text: string): string[] {
  let word = "";
  return text.split("\n").map((line) => {
    word = [...word].slice(0, line.charCodeAt(0) - 32).join("") + line.slice(1);
    return word;
  });
}
