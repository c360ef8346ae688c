import { MAX_WORDS } from "../limits.js";
import { tooManyWords } from "./refusals.js";

export interface Literal {
  readonly text: string;
  readonly line: number;
}

const TOKEN =
  /\/\*.*?\*\/|(?:\/\/|#)[^\n]*|""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|`[^`\n]*`|\w+|\n|\S/gs;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gis;
const CLOSERS: Record<string, string> = { "[": "]", "{": "}", "(": ")" };

function textOf(literal: string): string {
  return literal.slice(1, -1).replace(ESCAPE, (_, braced, long, short, other) => {
    if (other === undefined)
      return String.fromCodePoint(Number.parseInt(braced ?? long ?? short, 16));
    return "nrt".includes(other) ? " " : other;
  });
}

/** Every bracketed run of strings and commas in a program, in Python, JavaScript, Java and the like. */
export function arraysOfStrings(text: string): Literal[][] {
  const arrays: Literal[][] = [];
  let open:
    | { closer: string; literals: Literal[]; awaitsComma: boolean; isIndex: boolean }
    | undefined;
  let line = 1;
  let previous = "";
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^(\n|#|\/[/*]|"""|''')/.test(token)) {
      line += token.split("\n").length - 1;
      continue;
    }
    if (Object.hasOwn(CLOSERS, token)) {
      // `print("hi")` and `row["id"]` hold one string each, and are no lists.
      open = {
        closer: CLOSERS[token],
        literals: [],
        awaitsComma: false,
        isIndex: token === "(" || /^[\w\])]/.test(previous),
      };
    } else if (open && token.length > 1 && /^["'`]/.test(token) && !open.awaitsComma) {
      if (open.literals.push({ text: textOf(token), line }) > MAX_WORDS) throw tooManyWords();
      open.awaitsComma = true;
    } else if (open && token === ",") {
      open.awaitsComma = false;
    } else {
      if (token === open?.closer && open.literals.length > (open.isIndex ? 1 : 0))
        arrays.push(open.literals);
      open = undefined;
    }
    previous = token;
  }
  return arrays;
}
