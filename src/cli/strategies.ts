import type { Command } from "@commander-js/extra-typings";
import { ALIASES, BUILT_IN_NAMES } from "../plugin/built-ins.js";
import { loadStrategy } from "../plugin/load.js";
import { findSource, type ModuleSource } from "../plugin/source.js";
import { wrap } from "../report/terminal.js";
import type { Io } from "./io.js";

async function describe(name: string): Promise<string[]> {
  const { strategy, options } = await loadStrategy(findSource(name) as ModuleSource);
  const defaults = Object.entries(options).map(([option, value]) => `${option}=${value}`);
  const aliases = [...ALIASES]
    .filter(([, target]) => target === name)
    .map(([alias]) => `Also called ${alias}.`);
  const details = [
    ...aliases,
    ...(defaults.length > 0 ? [`Options, with defaults: ${name}:${defaults.join(",")}`] : []),
  ];
  return [strategy.description ?? "", ...details].flatMap((text, at) =>
    wrap(text, (at === 0 ? name : "").padEnd(11)),
  );
}

export function define(program: Command, io: Io): void {
  program
    .command("strategies")
    .description("list the built-in strategies and their options")
    .action(async () => io.printLines((await Promise.all(BUILT_IN_NAMES.map(describe))).flat()));
}
