import type * as Jschardet from "jschardet";
import { loadNow } from "../../system/package.js";

/** The detector is reliable on a short list only if it has few encodings to choose from. */
const GUESSED = [
  ...["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "koi8-r", "iso-8859-2"],
  ...["windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254"],
  ...["windows-1255", "windows-1256", "windows-1257"],
];

/** The share of the best encoding's confidence that another needs, to cast doubt on it. */
function rivalShare(best: string | null, other: string | null): number {
  const pair = [best, other].sort().join(" and ");
  // They differ in so few letters that they always score alike, so only a tie is a doubt.
  if (pair === "ISO-8859-2 and Windows-1250") return 1;
  // The small letters of one are capitals in the other. Real small letters win by far more.
  if (pair === "KOI8-R and Windows-1251" || pair === "KOI8-R and Windows-1253") return 0.025;
  // Windows-1252 is by far the commonest, and its neighbours have most of its letters.
  return best === "Windows-1252" ? 0.97 : 0.75;
}

/** The detector weighs the letters of only this many bytes. */
const WEIGHED_BYTES = 2 ** 14;

function asDetectorInput(bytes: Buffer): Buffer {
  // It would take a first word such as BMW for the signature of a picture.
  const start = bytes.toString("latin1", 0, 64).match(/^(\w\w)*/)?.[0].length ?? 0;
  const head = bytes.toString("latin1", start, start + WEIGHED_BYTES);
  // It knows each language from prose, and would not recognize one in capitals.
  const lower = head.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  if (lower === head) return bytes.subarray(start);
  return Buffer.concat([Buffer.from(lower, "latin1"), bytes.subarray(start + WEIGHED_BYTES)]);
}

/** The likeliest encoding, and after it any that are nearly as likely. */
export function guessEncodings(bytes: Buffer): string[] {
  const { chardet }: typeof Jschardet = loadNow("jschardet");
  const [best, ...others] = chardet.detectAll(asDetectorInput(bytes), {
    includeEncodings: GUESSED,
    ignoreThreshold: true,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  const rivals = others.filter(
    ({ encoding, confidence }) =>
      confidence >= rivalShare(best.encoding, encoding) * best.confidence,
  );
  // iconv-lite is quicker with ASCII as UTF-8, and the better judge of UTF-16's byte order.
  return [best, ...rivals].map(({ encoding }) =>
    (encoding ?? "utf-8").replace("ascii", "utf-8").replace(/-[lb]e$/, ""),
  );
}
