export const MAX_WORD_LENGTH = 64;
export const MAX_LETTERS = 255;
export const MAX_WORDS = 5_000_000;
export const MAX_LIST_BYTES = 256 * 2 ** 20;
