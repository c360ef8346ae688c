import { isUtf8 } from "node:buffer";
import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import type Iconv from "iconv-lite";
import { loadNow } from "../../system/package.js";
import { MAX_CELLS } from "../limits.js";
import { badList, checkCount } from "./list-errors.js";

/** Whatever can end a line or a cell. */
const BOUNDARY = /\r\n?|[\n\x85\u2028\u2029\t,;|:=、，；،]|—|[-–](?<!\n.) | {2,}/g;

/** A byte-order mark is the file's own word, so it comes before the encoding that was named. */
export function decode(bytes: Buffer, encoding?: string): string {
  if (!encoding || getBOMEncoding(bytes)) return legacyHookDecode(bytes);
  const iconv: typeof Iconv = loadNow("iconv-lite");
  return iconv.decode(bytes, encoding);
}

function notUtf8(bytes: Buffer): Error {
  const mended = Buffer.from(bytes.toString());
  const firstBad = bytes.findIndex((byte, at) => byte !== mended[at]);
  const line = bytes.toString("latin1", 0, firstBad >>> 0).split(/\r\n?|\n/).length;
  return badList(
    `Line ${line} has a character that is not saved as UTF-8. Save the file again as "CSV UTF-8" or as .xlsx. ` +
      "Or name its encoding: --encoding windows-1252 is what Excel writes for Western languages.",
  );
}

/** A list's text, with a line feed for each CR or CRLF, and without the end mark of DOS. */
export function textOfList(bytes: Buffer, encoding?: string): string {
  const text = decode(bytes, encoding);
  if (text.startsWith("%PDF-") || text.slice(0, 1024).includes("\0"))
    throw badList(
      'It is a binary file, or UTF-16 that needs --encoding utf-16. Unpack it, or save the words as .xlsx, "CSV UTF-8" or plain text.',
    );
  checkCount(text, BOUNDARY, MAX_CELLS, "lines and cells");
  if (!encoding && !isUtf8(bytes) && !getBOMEncoding(bytes)?.startsWith("utf-16"))
    throw notUtf8(bytes);
  return (text.endsWith("\x1a") ? text.slice(0, -1) : text).replace(/\r\n?/g, "\n");
}
