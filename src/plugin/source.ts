import { accessSync, constants, existsSync, statSync } from "node:fs";
import { extname, parse, resolve } from "node:path";
import type * as Shlex from "shlex";
import { HangmanError, messageOf } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import { suggestion } from "../system/suggest.js";
import { quoted } from "../system/text.js";
import { ALIASES, BUILT_IN_NAMES, builtInFile } from "./built-ins.js";
import type { Strategy } from "./contract.js";

interface Named {
  /** What the user typed. */
  readonly spec: string;
  /** The name to go by, unless the strategy gives its own. */
  readonly name: string;
  readonly label?: string;
  readonly folder?: string;
  readonly startTimeout?: number;
  readonly files?: readonly string[];
}

export interface ModuleSource extends Named {
  readonly kind: "built-in" | "module";
  readonly file: string;
  /** As typed after the colon. */
  readonly options: string;
}

export interface BotSource extends Named {
  readonly kind: "bot";
  readonly command: readonly string[];
  prepare?(): Promise<readonly string[]>;
}

/** A path that exists but cannot be played, as `submissions/*` may bring in. */
export interface UnusableSource extends Named {
  readonly kind: "unusable";
  readonly why: string;
}

export interface ObjectSource extends Omit<Named, "spec"> {
  readonly kind: "object";
  readonly spec: null;
  readonly name: string;
  readonly strategy: Strategy;
}

/** Where a strategy comes from. Nothing of it has been loaded yet. */
export type Source = ModuleSource | BotSource | UnusableSource | ObjectSource;

const EXEC = "exec:";
const MODULE = /\.[cm]?[jt]s$/;
const INTERPRETERS: Record<string, readonly string[]> = {
  ".py": [process.platform === "win32" ? "python" : "python3"],
  ".java": ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
};

function isBuiltIn(name: string): boolean {
  return BUILT_IN_NAMES.includes(ALIASES.get(name) ?? name);
}

export function looksLikeStrategy(text: string): boolean {
  const [head] = text.split(":");
  const isNamed = (isBuiltIn(head) && !existsSync(text)) || text.startsWith(EXEC);
  return isNamed || MODULE.test(head) || Object.hasOwn(INTERPRETERS, extname(text));
}

function fromCommandLine(spec: string): BotSource {
  const line = spec.slice(EXEC.length).trim();
  const { split }: typeof Shlex = loadNow("shlex");
  try {
    const command = split(line);
    if (!command[0]) throw new Error("it names no program");
    return { kind: "bot", spec, name: line, command };
  } catch (thrown) {
    throw new HangmanError(
      "UNKNOWN_STRATEGY",
      `Cannot read ${quoted(spec)}: ${messageOf(thrown)}. Write it as in "exec:ruby bot.rb".`,
    );
  }
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

function fromPath(spec: string, path: string, options: string): Source {
  const file = resolve(path);
  const named = { spec, name: parse(file).name };
  if (statSync(file).isDirectory())
    return { kind: "unusable", ...named, why: "It is a folder. Name the bot's file in it." };
  if (MODULE.test(file)) return { kind: "module", ...named, file, options };
  if (options) {
    throw new HangmanError(
      "BAD_OPTION",
      `${quoted(path)} takes no options, as it is not a module. Pass arguments with "exec:<command line>".`,
    );
  }
  const interpreter = INTERPRETERS[extname(file)] ?? [];
  if (interpreter.length > 0 || isExecutable(file))
    return { kind: "bot", ...named, command: [...interpreter, file] };
  const why =
    'It is not .ts, .js, .mjs, .py or .java, nor executable. Use chmod +x, or "exec:<command line>".';
  return { kind: "unusable", ...named, why };
}

function unknownStrategy(spec: string, name: string): HangmanError {
  const message = /[./\\]/.test(name)
    ? `There is no strategy file ${quoted(spec)}. Check the path.`
    : `There is no strategy ${quoted(name)}. ${suggestion(name, BUILT_IN_NAMES)}` +
      `Give a path, or one of: ${BUILT_IN_NAMES.join(", ")}.`;
  return new HangmanError("UNKNOWN_STRATEGY", message);
}

export function findSource(spec: string | Strategy): Source {
  if (typeof spec !== "string") {
    return { kind: "object", spec: null, name: String(spec?.name || "unnamed"), strategy: spec };
  }
  if (spec.startsWith(EXEC)) return fromCommandLine(spec);
  const [head, options = ""] = spec.split(/:(.*)/s);
  if (isBuiltIn(head) && (head === spec || !existsSync(spec))) {
    const name = ALIASES.get(head) ?? head;
    return { kind: "built-in", spec, name, file: builtInFile(name), options };
  }
  if (existsSync(spec)) return fromPath(spec, spec, "");
  // Both a path and an option's value may hold a colon.
  for (const { index } of [...spec.matchAll(/:/g)].reverse()) {
    const path = spec.slice(0, index);
    if (existsSync(path)) return fromPath(spec, path, spec.slice(index + 1));
  }
  throw unknownStrategy(spec, head);
}
