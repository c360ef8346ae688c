import { MAX_WORD_LENGTH, MAX_WORDS } from "../limits.js";
import { WordText } from "../word-text.js";

const LINE_FEED = 10;
const A = 97;
const Z = 122;

/** How many lines there are, if each is a word of a-z that sorts after the one before; else 0. */
function countAscending(bytes: Uint8Array): number {
  let lines = 0;
  let start = 0;
  // The matching offset in the previous word, or -1 once the two words differ.
  let previousAt = -1;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === LINE_FEED) {
      if (previousAt >= 0 || at === start || at - start > MAX_WORD_LENGTH) return 0;
      lines++;
      previousAt = start;
      start = at + 1;
    } else if (byte < A || byte > Z || (previousAt >= 0 && byte < bytes[previousAt])) {
      return 0;
    } else if (previousAt >= 0) {
      previousAt = byte === bytes[previousAt] ? previousAt + 1 : -1;
    }
  }
  return lines;
}

/** The fast path, for dictionaries: sorted lines of a-z need no cleaning, and hold no duplicates. */
export function readSorted(bytes: Buffer): WordText | undefined {
  const size = bytes.at(-1) === LINE_FEED ? countAscending(bytes) : 0;
  if (size === 0 || size > MAX_WORDS) return undefined;
  return WordText.ofText(bytes.toString("latin1"), size);
}
