import { existsSync, readFileSync } from "node:fs";
import type * as Jschardet from "jschardet";
import { loadNow } from "../../system/package.js";
import { checkEncoding } from "../read-options.js";

/** A short list is too little to tell one legacy encoding from another. */
const GUESSED = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

export function guessEncoding(bytes: Buffer): string {
  const { chardet }: typeof Jschardet = loadNow("jschardet");
  // It would take a first word such as BMW for the signature of a picture.
  const rest = bytes.subarray(bytes.toString("latin1", 0, 64).match(/^(\w\w)*/)?.[0].length);
  const options = { includeEncodings: GUESSED, maxBytes: Number.MAX_SAFE_INTEGER };
  const encoding = chardet.detect(rest, options).encoding ?? "utf-8";
  // iconv-lite is quicker with ASCII as UTF-8, and the better judge of UTF-16's byte order.
  return encoding.replace("ascii", "utf-8").replace(/-[lb]e$/, "");
}

/** What the `.aff` file beside a Hunspell dictionary says. */
export function declaredEncoding(path: string): string | undefined {
  const affixes = path.replace(/\.dic(\.gz)?$/i, ".aff");
  if (affixes === path || !existsSync(affixes)) return undefined;
  const name = /^\W*SET\s+(?:microsoft-)?(TIS620|\S+)/m.exec(readFileSync(affixes, "latin1"))?.[1];
  return name && checkEncoding(name, "Its .aff file");
}
