/** Adds thousands separators. `toLocaleString` would slow start-up by loading locale data. */
export function formatNumber(value: number): string {
  // Rounding hides the floating-point error in a sum of fractions.
  const rounded = Number.isInteger(value) ? value : Number(value.toPrecision(12));
  return String(rounded).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));
}

export function pluralize(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

/** A share as a percentage, which reads 0% or 100% only when it is exactly that. */
export function formatPercent(share: number, digits = 1): string {
  const step = 10 ** -digits;
  if (share > 0 && share * 100 < step / 2) return `<${step.toFixed(digits)}%`;
  if (share < 1 && share * 100 >= 100 - step / 2) return `>${(100 - step).toFixed(digits)}%`;
  return `${(share * 100).toFixed(digits)}%`;
}

/** A rough length of time, in its two largest units. */
export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole}s`;
  const minutes = Math.floor(whole / 60);
  return minutes < 60
    ? `${minutes}m${whole % 60}s`
    : `${formatNumber(Math.floor(minutes / 60))}h${minutes % 60}m`;
}

const CONTROL_CODES = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Escapes control codes, so that a user's text cannot control a terminal or break a line. */
export function printable(text: string): string {
  return text.replace(CONTROL_CODES, (code) => {
    const hex = code.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`;
  });
}

export function oneLine(text: string): string {
  return text.replace(/\s*\n\s*/g, " ");
}

export function truncate(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Quotes, escapes and shortens a user's text for a message. */
export function quote(text: string): string {
  return `"${printable(truncate(text, 70))}"`;
}

export function codePointLength(text: string): number {
  let length = text.length;
  for (let at = 0; at < text.length; at++) {
    if ((text.charCodeAt(at) & 0xfc00) === 0xdc00) length--;
  }
  return length;
}

/** Compares by code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
