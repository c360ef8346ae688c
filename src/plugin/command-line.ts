import { HangmanError, messageOf } from "../system/errors.js";
import { operatorIn, splitLine, throughShell } from "../system/shell.js";
import { quote } from "../system/text.js";
import type { SpecSource } from "./source-types.js";

export const EXEC = "exec:";

export function fromCommandLine(spec: string): SpecSource {
  const name = spec.slice(EXEC.length).trim();
  try {
    const command = splitLine(name);
    if (!command[0]) throw new Error("it names no program");
    const operator = operatorIn(name);
    if (!operator) return { kind: "bot", spec, name, command };
    const why = `${operator} needs a shell, but exec: does not use one. Quote it if it is an argument, or use: "exec:${throughShell(name)}"`;
    return { kind: "unusable", spec, name, why };
  } catch (thrown) {
    throw new HangmanError(
      "UNKNOWN_STRATEGY",
      `Cannot read ${quote(spec)}: ${messageOf(thrown)}. Write it as in "exec:ruby bot.rb".`,
    );
  }
}
