// The .aff file beside a Hunspell dictionary.
import { existsSync, readFileSync, statSync } from "node:fs";
import { fileProblem, HangmanError } from "../../system/errors.js";
import { MAX_STRUCTURED_BYTES } from "../limits.js";
import { checkEncoding } from "../read-options.js";
import { badList, checkBytes } from "./list-errors.js";

/** For a file that is no dictionary, this is its own path. */
export const affixPathOf = (path: string): string => path.replace(/\.dic(\.gz)?$/i, ".aff");

export function readAffixFile(dictionaryPath: string): Buffer | undefined {
  const path = affixPathOf(dictionaryPath);
  if (path === dictionaryPath || !existsSync(path)) return undefined;
  try {
    checkBytes(statSync(path).size, MAX_STRUCTURED_BYTES, "in its .aff file");
    return readFileSync(path);
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    throw badList(`Cannot read its .aff file: ${fileProblem(thrown)}. Correct that, or move it.`);
  }
}

const SET_LINE = /^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(?:microsoft-)?(TIS620|\S+)/m;

export function declaredEncoding(affixes: Buffer): string | undefined {
  const name = SET_LINE.exec(affixes.toString("latin1"))?.[1];
  return name && checkEncoding(name, "Its .aff file");
}
