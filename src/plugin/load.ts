import { relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { HangmanError } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { truncate } from "../system/text.js";
import type { OptionValues, Strategy, StrategyIdentity } from "./contract.js";
import { type DeclaredTraits, declaredTraits } from "./guessers.js";
import { parseOptions } from "./options.js";
import type { ModuleSource, ObjectSource } from "./source.js";

interface LoadedStrategy {
  readonly strategy: Strategy;
  readonly options: OptionValues;
}

async function importDefault({ kind, file }: ModuleSource): Promise<unknown> {
  const exports = await (kind === "module"
    ? (await import("./users-module.js")).importUsersModule(file)
    : import(pathToFileURL(file).href));
  // A CommonJS module may be the strategy itself.
  return exports.default ?? exports;
}

function requireStrategy(value: unknown): Strategy {
  if (typeof (value as Strategy | undefined)?.create === "function") return value as Strategy;
  throw new HangmanError(
    "BAD_STRATEGY",
    "It is not a strategy. A strategy is an object with a name and a create function. " +
      "A module must have one as its default export.",
  );
}

export async function loadStrategy(source: ModuleSource | ObjectSource): Promise<LoadedStrategy> {
  const isObject = source.kind === "object";
  const strategy = requireStrategy(isObject ? source.strategy : await importDefault(source));
  return { strategy, options: parseOptions(isObject ? "" : source.options, strategy.options) };
}

/** What a strategy says about itself before it is started. */
export interface Description {
  readonly name: string;
  readonly description?: string;
  readonly identity: StrategyIdentity;
  readonly declared: DeclaredTraits;
}

const LONGEST_DESCRIPTION = 500;

export async function describeStrategy(source: ModuleSource | ObjectSource): Promise<Description> {
  const { strategy, options } = await loadStrategy(source);
  const { description } = strategy;
  const hasName = typeof strategy.name === "string" && strategy.name.trim() !== "";
  return {
    name: hasName ? strategy.name : source.name,
    description:
      typeof description === "string" ? truncate(description, LONGEST_DESCRIPTION) : undefined,
    identity: strategy.identity?.(options) ?? {},
    declared: declaredTraits(strategy),
  };
}

const STACK_FRAME = /^\s+at (?:.*? \(|async )?((?:file:|\/|[a-z]:[\\/]).*):(\d+):\d+\)?$/gim;

/** The `file:line` at which a user's own code threw, if the value has a stack that says. */
export function whereThrown(thrown: unknown): string | undefined {
  const stack = thrown instanceof Error ? String(thrown.stack) : "";
  for (const [, place, line] of stack.matchAll(STACK_FRAME)) {
    const file = place.startsWith("file:") ? fileURLToPath(place) : place;
    if (file.startsWith(packageFile("dist/")) || /[\\/]node_modules[\\/]/.test(file)) continue;
    const nearby = relative("", file);
    return `${nearby.startsWith("..") ? file : nearby}:${line}`;
  }
  return undefined;
}
