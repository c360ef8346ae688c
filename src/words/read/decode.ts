import iconv from "iconv-lite";
import { isBinaryFileSync } from "isbinaryfile";
import { quote } from "../../system/text.js";
import { MAX_CELLS } from "../limits.js";
import { badList, checkCount } from "./list-errors.js";

/** Whatever can end a line or a cell. */
const BOUNDARY = /\r\n?|[\n\x85\u2028\u2029\t,;|:=、，；،]| [-–—] | {2,}/g;

/** A file's text, with a line feed for each CR or CRLF, and without the end mark of DOS. */
export function decode(bytes: Buffer, encoding: string): string {
  const whole = iconv.decode(bytes, encoding);
  const text = whole.endsWith("\x1a") ? whole.slice(0, -1) : whole;
  if (isBinaryFileSync(Buffer.from(text.slice(0, 1024))))
    throw badList("It is a binary file. Unpack it, or save the words as .xlsx, CSV or plain text.");
  checkCount(text, BOUNDARY, MAX_CELLS, "lines and cells");
  return text.replace(/\r\n?/g, "\n");
}

/** Any legacy encoding looks like Windows-1252, so the user is asked to check a word. */
export function encodingNote(text: string, encoding: string): string {
  const word = /\p{L}{0,20}[^\0-\x7f]\p{L}*/u.exec(text)?.[0] ?? "";
  return `Read as ${encoding}. If ${quote(word)} looks wrong, give the right encoding with --encoding.`;
}
