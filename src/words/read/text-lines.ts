// The lines of a text, and what people put around an entry: numbering, bullets, quotes and comments.
import { LONGEST_CELL, textOf } from "./cells.js";
import { peek } from "./table.js";

export interface TextFile {
  readonly text: string;
  /** Its first lines. */
  readonly sample: readonly string[];
  /** Whether its name says that it is CSV or TSV. */
  readonly isTableFile: boolean;
}

interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly place: number;
}

/** `#3` is a rank and `#N/A` a spreadsheet's error, but any other `#` opens a comment. */
export const COMMENT = /^\s*(#(?!\d+(?:[\s,;|.)]|$)|N\/A|[A-Z/0]+[!?])|\/\/)/;

/** The lines that are neither blank nor comments. */
export function* contentLines(text: string): Generator<Line, void> {
  for (let start = 0, place = 1; start < text.length; place++) {
    const end = text.indexOf("\n", start) + 1 || text.length + 1;
    const line = text.slice(start, end - 1);
    start = end;
    if (/\S/.test(line) && !COMMENT.test(line)) yield { text: line, place };
  }
}

/** The first lines, without section headings. */
export function sampleLines(text: string): string[] {
  return peek(contentLines(text))[0]
    .map((line) => line.text.slice(0, 2 * LONGEST_CELL).trim())
    .filter((line) => sectionName(line) === undefined);
}

const BULLET = /[-*•–+]\s+(?:\[[ xX]\]\s+)?|[・●•]\s*/u;
const NUMBERING = /\p{Nd}+\s*(?:[.):]|\s[-–])\s+|\p{Nd}+[.)．、）]\s*(?=\p{L})/u;
const RANK = /(?:[([（]\p{Nd}+[)\]）]|#\d+[.)]?)\s*/u;
const MARKER = new RegExp(`^(?:${BULLET.source}|${NUMBERING.source}|${RANK.source})`, "u");
const TRAILING_COMMENT = /\s(?:#|\/\/)\s.*$/;
const IN_QUOTES = /^(?:"(.*)"|'(.*)'|[“„](.*)[”“]|‘(.*)’|«(.*)»|「(.*)」),?$/;

/** `a)` or `iv.`. One line alone may be "C. elegans", so it counts only where most lines have it. */
export const LETTERING = /^\s*\(?(?:[a-z]|[ivxlc]{2,7})[.)]\s+/i;

export function stripDecorations(line: string): string {
  if (line.length >= LONGEST_CELL || /^\p{L}+$/u.test(line)) return line;
  const entry = line.trim().replace(TRAILING_COMMENT, "").replace(MARKER, "");
  return IN_QUOTES.exec(entry)?.slice(1).join("") ?? entry;
}

/** A cell's text without its numbering. If more digits follow, it is probably a date or an amount. */
export function entryIn(cell: unknown): string {
  const rest = textOf(cell).replace(MARKER, "");
  return rest === cell || /^\p{L}\D*$/u.test(rest) ? rest : textOf(cell);
}

/** The name in `Woods:`, `[Woods]` or `== Woods ==`, if that is the whole line. */
export function sectionName(line = ""): string | undefined {
  if (line.length >= LONGEST_CELL || !/[:：\]]|==|--/.test(line)) return undefined;
  const bare = stripDecorations(line);
  if (!/[:：]\**$|^\[[^\]]+\]$|^(==|--).+\1$/.test(bare)) return undefined;
  return bare.replace(/^[\s[=*-]+|[\s\]=*:：-]+$/g, "");
}

export const withoutInvisible = (text: string): string =>
  text.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "");
