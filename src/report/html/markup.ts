import escapeHtml from "escape-html";
import { printable } from "../../system/text.js";

/** HTML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | null | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(sourceOf).join("");
  if (content === false || content === null) return "";
  return escapeHtml(printable(String(content)));
}

/** A template in which every value is escaped, unless it is `Markup` itself. */
export function html(parts: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(parts.reduce((source, part, at) => source + sourceOf(values[at - 1]) + part));
}
