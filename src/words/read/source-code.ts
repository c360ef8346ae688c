const TOKEN =
  /\/\*.*?(?:\*\/|$)|(?:\/\/|#)[^\n]*|""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|`[^`\n]*`|\w+|\S/gs;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gis;

function textOf(literal: string): string {
  return literal.slice(1, -1).replace(ESCAPE, (_, braced, long, short, other) => {
    if (other !== undefined) return "nrt".includes(other) ? " " : other;
    return String.fromCodePoint(Number.parseInt(braced ?? long ?? short, 16));
  });
}

/** Every bracketed run of strings and commas in a program, in Python, JavaScript, Java and the like. */
export function arraysOfStrings(text: string): string[][] {
  const arrays: string[][] = [];
  let open: { items: string[]; fewest: number } | undefined;
  let previous = "";
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^(#|\/[/*]|"""|''')/.test(token)) continue;
    if ("[{(".includes(token)) {
      // `print("hi")` and `row["id"]` hold one string each, and are not lists.
      const fewest = token === "(" || /^[\w\])]/.test(previous) ? 2 : 1;
      open = { items: [], fewest };
    } else if (open && /^["'`]./.test(token) && /^[,[{(]$/.test(previous)) {
      open.items.push(textOf(token));
    } else if (token !== ",") {
      if (open && "]})".includes(token) && open.items.length >= open.fewest)
        arrays.push(open.items);
      open = undefined;
    }
    previous = token;
  }
  return arrays;
}
