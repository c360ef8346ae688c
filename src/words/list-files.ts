import { BUNDLED_LISTS } from "./bundled.js";
import { affixPathOf } from "./read/affix-file.js";

/** The user's files that reading a list may open. `-` stands for standard input. */
export function filesOfList(name: string): string[] {
  return BUNDLED_LISTS.has(name) ? [] : [...new Set([name, affixPathOf(name)])];
}
