import { readFileSync } from "node:fs";

/** The words of a bundled list, read without the harness. */
export const bundledWords = (name) => readFileSync(`words/${name}.txt`, "utf8").trim().split("\n");

const common = bundledWords("common");

/** About `count` real words. */
export const someWords = (count) =>
  common.filter((_, at) => at % Math.floor(common.length / count) === 3);
