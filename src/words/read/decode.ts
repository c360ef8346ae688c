import { isAscii, isUtf8 } from "node:buffer";
import { quoted } from "../../system/text.js";
import type { Collector } from "./collector.js";
import { badList } from "./refusals.js";

const SAVE_AS_UTF8 = "Save it as UTF-8.";
const EXPORT_AS_TEXT = "Save the words as CSV or plain text, a word a line.";

/** Matched against a file's first bytes, written in hexadecimal. */
const SIGNATURES: readonly [RegExp, string][] = [
  [
    /^504b0[357]0[468]/,
    `It is a spreadsheet, document or zip archive. Unpack it if it is an archive. ${EXPORT_AS_TEXT}`,
  ],
  [/^d0cf11e0/, `It is an Excel spreadsheet or a Word document. ${EXPORT_AS_TEXT}`],
  [/^255044462d/, `It is a PDF. ${EXPORT_AS_TEXT}`],
  [/^7b5c727466/, `It is rich text (RTF). ${EXPORT_AS_TEXT}`],
  [
    /^(425a683.314159|fd377a58|377abcaf|28b52ffd|526172211a)/,
    "It is an archive, and only gzip is read. Unpack it first.",
  ],
  [/^(fffe0000|0000feff)/, `It is in UTF-32. ${SAVE_AS_UTF8}`],
];

function utf16Order(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark, it shows in the zero bytes: line ends have them, and all on one side.
  const zeros = [0, 0];
  const head = bytes.subarray(0, 4096);
  head.forEach((byte, at) => {
    if (byte === 0) zeros[at % 2]++;
  });
  const [even, odd] = zeros;
  if (bytes.length % 2 === 1 || even + odd < Math.max(2, head.length / 50)) return undefined;
  return odd > 8 * even ? "utf-16le" : even > 8 * odd ? "utf-16be" : undefined;
}

function fromUtf16(bytes: Buffer, order: string): string {
  try {
    return new TextDecoder(order, { fatal: true }).decode(bytes);
  } catch {
    throw badList(`It looks like UTF-16 but is damaged or cut short. ${SAVE_AS_UTF8}`);
  }
}

function rejectBinary(text: string): void {
  const head = text.slice(0, 4096);
  const controls = head.match(/[^\P{Cc}\t-\r\x85]/gu)?.length ?? 0;
  if (text.includes("\0") || controls > Math.max(4, head.length / 20)) {
    throw badList(
      `It is a binary file, not text. Unpack it if it is an archive. ${EXPORT_AS_TEXT}`,
    );
  }
}

const NOT_ASCII = /[\x80-\xff]/g;

function fromWindows1252(bytes: Buffer, collector: Collector): string {
  // Only as a stream does Node 20 tell Windows-1252 from Latin-1.
  const text = new TextDecoder("windows-1252").decode(bytes, { stream: true });
  rejectBinary(text);
  const head = bytes.toString("latin1", 0, 2 ** 20);
  const high = head.match(NOT_ASCII)?.length ?? 0;
  const inUtf8 = (head.match(/[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}/g) ?? []).join(
    "",
  ).length;
  const latin = head.match(/[a-z]/gi)?.length ?? 0;
  if (high >= 8 && high > 1.5 * latin && inUtf8 < 0.9 * high) {
    throw badList(`It is in an encoding other than UTF-8, UTF-16 or Windows-1252. ${SAVE_AS_UTF8}`);
  }
  if (inUtf8 > 0 && inUtf8 >= high / 10) {
    const utf8 = bytes.toString();
    const line = utf8.slice(0, utf8.indexOf("\ufffd")).split(/\r\n?|\n/).length;
    throw badList(
      `It is UTF-8 in part, but line ${line} is not. Mend that line, and save it all as UTF-8.`,
    );
  }
  const at = bytes.findIndex((byte) => byte > 0x7f);
  const example = `${/\p{L}*$/u.exec(text.slice(Math.max(0, at - 20), at))?.[0]}${/^.\p{L}*/su.exec(text.slice(at, at + 20))?.[0]}`;
  collector.say(
    `Read as Windows-1252, since it is not UTF-8: check that ${quoted(example)} is right.`,
  );
  return text;
}

function toText(bytes: Buffer, collector: Collector): string {
  const order = utf16Order(bytes);
  if (order) return fromUtf16(bytes, order);
  if (isAscii(bytes)) return bytes.toString("latin1");
  return isUtf8(bytes) ? bytes.toString() : fromWindows1252(bytes, collector);
}

/** A file's text, with every line ending made a line feed. */
export function decode(bytes: Buffer, collector: Collector): string {
  const start = bytes.toString("hex", 0, 8);
  const refusal = SIGNATURES.find(([signature]) => signature.test(start));
  if (refusal) throw badList(refusal[1]);
  const text = toText(bytes, collector);
  rejectBinary(text);
  const end = text.endsWith("\x1a") ? -1 : undefined;
  return text
    .slice(text.startsWith("\ufeff") ? 1 : 0, end)
    .replace(/\r\n?|[\x85\u2028\u2029]/g, "\n");
}
