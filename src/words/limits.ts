export const MAX_WORD_LENGTH = 64;
/** In UTF-16 code units, with room for separate accents. A longer entry is skipped unexamined. */
export const MAX_ENTRY_LENGTH = 4 * MAX_WORD_LENGTH;
export const MAX_LETTERS = 255;
export const MAX_WORDS = 5_000_000;
/** Far above any real count, and low enough that no sum of weights overflows. */
export const MAX_WEIGHT = 1e100;
export const MAX_LIST_BYTES = 256 * 2 ** 20;
/** Lines and cells together, empty ones too. */
export const MAX_CELLS = 20_000_000;
export const MAX_LINE_BYTES = 16 * 2 ** 20;
export const MAX_ROW_BYTES = 2 ** 20;

// These formats are parsed all at once, which takes many times their size in memory.
export const MAX_STRUCTURED_BYTES = 64 * 2 ** 20;
export const MAX_JSON_MARKS = 6_000_000;
export const MAX_YAML_BYTES = 4 * 2 ** 20;
export const MAX_YAML_MARKS = 600_000;
export const MAX_YAML_ALIASES = 100;
export const MAX_DEPTH = 32;

/** With fewer known words than this, a few hits leave one candidate, and nearly every game is won. */
export const SMALL_LIST = 10_000;
