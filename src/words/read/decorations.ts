// What people put around an entry: numbering, bullets, quotes and trailing comments.

/** Longer than any entry with its numbers and padding. The patterns here never see more. */
export const LONGEST_LINE = 1000;

const BULLET = /[-*•–+]\s+(?:\[[ xX]\]\s+)?|[・●•]\s*/u;
const NUMBERING = /\p{Nd}+\s*(?:[.):]|\s[-–])\s+|\p{Nd}+[.)．、）]\s*(?=\p{L})/u;
const RANK = /(?:[([（]\p{Nd}+[)\]）]|#\d+[.)]?)\s*/u;
const MARKER = new RegExp(`^(?:${BULLET.source}|${NUMBERING.source}|${RANK.source})`, "u");
const TRAILING_COMMENT = /\s(?:#|\/\/)\s.*$/;
const IN_QUOTES = /^(?:"(.*)"|'(.*)'|[“„](.*)[”“]|‘(.*)’|«(.*)»|「(.*)」),?$/;

/** `a)` or `iv.`. One line alone may be "C. elegans", so it counts only where most lines have it. */
export const LETTERING = /^\s*\(?(?:[a-z]|[ivxlc]{2,7})[.)]\s+/i;

export function stripDecorations(line: string): string {
  if (line.length > LONGEST_LINE || /^\p{L}+$/u.test(line)) return line;
  const entry = line.trim().replace(TRAILING_COMMENT, "").replace(MARKER, "");
  return IN_QUOTES.exec(entry)?.slice(1).join("") ?? entry;
}

/** `Woods:`, `[Woods]` or `== Woods ==`, alone on a line. */
export const isSection = (line: string): boolean =>
  /[:：]\**$|^\[[^\]]+\]$|^(==|--).+\1$/.test(stripDecorations(line));

/** A cell without its numbering. If more digits follow, it is probably a date or an amount. */
export function stripNumbering(cell: string): string {
  const rest = cell.length > LONGEST_LINE ? cell : cell.replace(MARKER, "");
  return rest !== cell && /^\p{L}\D*$/u.test(rest) ? rest : cell;
}
