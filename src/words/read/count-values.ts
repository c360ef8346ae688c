// The numbers that counts stand for, however their digits are grouped.

/** It passes a negative or malformed number too, which is then refused with its line. */
export const looksLikeCount = (cell: unknown): boolean =>
  typeof cell === "number" ||
  (typeof cell === "string" && /^[(#[]?[-+−]?[.,]?\d[\d.,'’\s]*(e[-+]?\d+)?%?[)\]]?$/i.test(cell));

export type DecimalMark = "." | ",";

/** Groups of three, or as in India, of two before the last three. */
function numberPattern(mark: DecimalMark): RegExp {
  const separator = `[${mark === "." ? "," : "."}'’\\s]`;
  const grouped = `[1-9]\\d{0,2}(?:${separator}\\d{3})+|[1-9]\\d?(?:${separator}\\d\\d)+${separator}\\d{3}`;
  return RegExp(
    `^[([]?\\+?(?=[${mark}]?\\d)(${grouped}|\\d*)(?:[${mark}](\\d*))?(e[-+]?\\d+)?(\\s?%)?[)\\]]?$`,
    "i",
  );
}

const NUMBER = { ".": numberPattern("."), ",": numberPattern(",") };

/** It is `NaN` unless the text is a number of 0 or more that is written with this decimal mark. */
export function parseCount(text: string, mark: DecimalMark): number {
  const parts = NUMBER[mark].exec(text);
  if (parts === null) return Number.NaN;
  const [, whole, fraction = "", exponent = "", percent] = parts;
  return Number(`0${whole.replace(/\D/g, "")}.${fraction}${exponent}`) / (percent ? 100 : 1);
}

/** The decimal mark under which more of the counts can be read, or nothing if both do as well. */
export function findDecimalMark(texts: readonly string[]): DecimalMark | undefined {
  const readable = (mark: DecimalMark): number =>
    texts.filter((text) => NUMBER[mark].test(text)).length;
  const lead = readable(".") - readable(",");
  if (lead === 0) return undefined;
  return lead > 0 ? "." : ",";
}
