import type * as Shlex from "shlex";
import { HangmanError, messageOf } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { quote } from "../system/text.js";
import type { SpecSource } from "./source-types.js";

export const EXEC = "exec:";
const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const SHELL_OPERATOR = /[|<>]|&&/;

export function fromCommandLine(spec: string, platform = process.platform): SpecSource {
  const name = spec.slice(EXEC.length).trim();
  // On Windows a backslash separates folders, and escapes nothing.
  const line =
    platform === "win32"
      ? name.replace(/"[^"]*"|'[^']*'|\\/g, (part) =>
          part.startsWith("'") ? part : part.replaceAll("\\", "\\\\"),
        )
      : name;
  const { split, quote: shellQuote }: typeof Shlex = loadNow("shlex");
  try {
    const command = split(line);
    if (!command[0]) throw new Error("it names no program");
    const [operator] = SHELL_OPERATOR.exec(line.replace(QUOTED, "")) ?? [];
    if (!operator) return { kind: "bot", spec, name, command };
    const shell = platform === "win32" ? "cmd /c" : "sh -c";
    const why = `${operator} needs a shell, but exec: does not use one. Quote it if it is an argument, or use: "exec:${shell} ${shellQuote(name)}"`;
    return { kind: "unusable", spec, name, why };
  } catch (thrown) {
    throw new HangmanError(
      "UNKNOWN_STRATEGY",
      `Cannot read ${quote(spec)}: ${messageOf(thrown)}. Write it as in "exec:ruby bot.rb".`,
    );
  }
}
