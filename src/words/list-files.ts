import { extname } from "node:path";
import { BUNDLED_LISTS } from "./bundled.js";

/** That of the file inside, if the file is gzipped. */
export const extensionOf = (path: string): string =>
  extname(path.toLowerCase().replace(/\.gz$/, ""));

/** The file beside a Hunspell dictionary. For any other list, this is its own path. */
export const affixPathOf = (path: string): string => path.replace(/\.dic(\.gz)?$/i, ".aff");

/** The user's files that reading a list may open. `-` stands for standard input. */
export function filesOfList(name: string): string[] {
  return BUNDLED_LISTS.has(name) ? [] : [...new Set([name, affixPathOf(name)])];
}
