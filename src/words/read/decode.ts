import iconv from "iconv-lite";
import { isBinaryFileSync } from "isbinaryfile";
import { quote } from "../../system/text.js";
import { MAX_CELLS } from "../limits.js";
import { badList, checkCount } from "./list-errors.js";

/** Whatever can end a line or a cell. */
const BOUNDARY = /\r\n?|[\n\x85\u2028\u2029\t,;|:=、，；،]|—|[-–](?<!\n.) | {2,}/g;

/** The word around a place in a text. */
function wordAt(text: string, at: number): string {
  const before = /[^\0-@|]*$/.exec(text.slice(Math.max(0, at - 20), at))?.[0];
  return `${before}${/^.[^\0-@|]*/s.exec(text.slice(at, at + 20))?.[0] ?? ""}`;
}

/** Refuses bytes that a rival encoding reads as other text. Rivals have one byte for a character. */
function checkRivals(
  bytes: Buffer,
  text: string,
  encoding: string,
  rivals: readonly string[],
): void {
  for (const rival of rivals) {
    const other = iconv.decode(bytes, rival);
    if (other === text) continue;
    let at = 0;
    while (other[at] === text[at]) at++;
    const readings = new Map<string, string>();
    for (const name of [encoding, ...rivals]) {
      const word = wordAt(iconv.decode(bytes, name), at);
      if (!readings.has(word)) readings.set(word, `${quote(word)} in ${name.toLowerCase()}`);
    }
    throw badList(
      `Its encoding is unclear: one word reads ${[...readings.values()].join(", or ")}. Give the right encoding with --encoding, or save the file as UTF-8.`,
    );
  }
}

/** A file's text, with a line feed for each CR or CRLF, and without the end mark of DOS. */
export function decode(bytes: Buffer, encoding: string, rivals: readonly string[]): string {
  const whole = iconv.decode(bytes, encoding);
  const text = whole.endsWith("\x1a") ? whole.slice(0, -1) : whole;
  if (isBinaryFileSync(Buffer.from(text.slice(0, 1024))))
    throw badList("It is a binary file. Unpack it, or save the words as .xlsx, CSV or plain text.");
  checkCount(text, BOUNDARY, MAX_CELLS, "lines and cells");
  checkRivals(bytes, whole, encoding, rivals);
  return text.replace(/\r\n?/g, "\n");
}

/** An `.aff` file is in the encoding of its dictionary. */
export function decodeAffixes(bytes: Buffer, encoding: string): string {
  return iconv.decode(bytes, encoding);
}

/** A legacy encoding is never certain, so the user is asked to check a word. */
export function encodingNote(text: string, encoding: string): string {
  const word = wordAt(text, Math.max(0, text.search(/[^\0-\x7f]/)));
  return `Read as ${encoding}. If ${quote(word)} looks wrong, give the right encoding with --encoding.`;
}
