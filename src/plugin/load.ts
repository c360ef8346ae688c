import { pathToFileURL } from "node:url";
import { HangmanError } from "../system/errors.js";
import { builtFile } from "../system/package.js";
import type { OptionValues, Strategy } from "./contract.js";
import { parseOptions } from "./options.js";
import type { ModuleSource, ObjectSource } from "./source.js";

export interface LoadedStrategy {
  readonly strategy: Strategy;
  readonly options: OptionValues;
}

/** Compiles TypeScript on the way, and lends the module this package, installed there or not. */
async function importUsersModule(file: string): Promise<{ default?: unknown }> {
  const [{ createJiti }, api] = await Promise.all([
    import("jiti"),
    import(pathToFileURL(builtFile("src/index")).href),
  ]);
  // With interopDefault, every call to something imported would go through a slow proxy.
  return createJiti(file, {
    interopDefault: false,
    virtualModules: { "hangman-arena": api },
  }).import(file);
}

async function importDefault({ kind, file }: ModuleSource): Promise<unknown> {
  const exports = await (kind === "module"
    ? importUsersModule(file)
    : import(pathToFileURL(file).href));
  // A CommonJS module may be the strategy itself.
  return exports.default ?? exports;
}

function requireStrategy(value: unknown): Strategy {
  if (typeof (value as Strategy | undefined)?.create === "function") return value as Strategy;
  throw new HangmanError(
    "BAD_STRATEGY",
    "It is not a strategy, which is an object with a name and a create function. " +
      "A module must export one as its default.",
  );
}

export async function loadStrategy(source: ModuleSource | ObjectSource): Promise<LoadedStrategy> {
  const isObject = source.kind === "object";
  const strategy = requireStrategy(isObject ? source.strategy : await importDefault(source));
  return { strategy, options: parseOptions(isObject ? "" : source.options, strategy.options) };
}
