// Command lines, as each platform's shells read them.
import type * as Shlex from "shlex";
import { loadNow } from "./package.js";

const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const OPERATOR = /[|<>]|&&/;
/** A comma is not plain, since PowerShell makes an array of `a,b`. */
const PLAIN_ON_WINDOWS = /^[\p{L}\p{M}\d_./\\:=+-]+$/u;
/** What PowerShell acts on even within double quotes. It takes curly quotes for straight ones. */
const POWERSHELL_SPECIAL = /[`“”„]|\$(?=[\p{L}\p{N}_{(?^$:])/gu;

/** Double quotes are the only kind that both cmd and PowerShell know. */
function quoteForWindows(word: string): string {
  if (PLAIN_ON_WINDOWS.test(word)) return word;
  const escaped = word
    .replace(POWERSHELL_SPECIAL, "`$&")
    .replace(/\\+(?="|$)/g, "$&$&")
    .replaceAll('"', '""');
  return `"${escaped}"`;
}

/** Joins arguments into a command line that can be pasted into a shell. */
export function shellLine(words: readonly string[], platform = process.platform): string {
  if (platform === "win32") return words.map(quoteForWindows).join(" ");
  const { join }: typeof Shlex = loadNow("shlex");
  return join(words);
}

/** On Windows a backslash separates folders, and escapes nothing. */
function asPosixLine(line: string, platform: NodeJS.Platform): string {
  if (platform !== "win32") return line;
  return line.replace(/"[^"]*"|'[^']*'|\\/g, (part) =>
    part.startsWith("'") ? part : part.replaceAll("\\", "\\\\"),
  );
}

/** Throws if a quote is not closed. */
export function splitLine(line: string, platform = process.platform): string[] {
  const { split }: typeof Shlex = loadNow("shlex");
  return split(asPosixLine(line, platform));
}

/** The first unquoted `|`, `<`, `>` or `&&`. */
export function operatorIn(line: string, platform = process.platform): string | undefined {
  return OPERATOR.exec(asPosixLine(line, platform).replace(QUOTED, ""))?.[0];
}

/** A line that `splitLine` reads as a call of the platform's shell to run `line`. */
export function throughShell(line: string, platform = process.platform): string {
  return `${platform === "win32" ? "cmd /c" : "sh -c"} ${shellLine([line], "linux")}`;
}
