/** Indented JSON. It also escapes the control codes that JSON allows unescaped. */
export function render(value: unknown): string {
  const escaped = (code: string): string =>
    `\\u${code.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, 2).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g, escaped)}\n`;
}
