import { existsSync, statSync } from "node:fs";
import { basename, parse, resolve } from "node:path";
import { shownSpec } from "../../strategies/llm/address.js";
import { badOption, HangmanError } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { withSlashes } from "../system/paths.js";
import { suggestion } from "../system/suggest.js";
import { quote } from "../system/text.js";
import { ALIASES, BUILT_IN_NAMES, builtInFile } from "./built-ins.js";
import { EXEC, fromCommandLine } from "./command-line.js";
import type { Strategy } from "./contract.js";
import { fromFile, isCode } from "./file.js";
import { fromFolder, JUNK_FILE } from "./folder.js";
import {
  fromNamedGuesser,
  fromSolver,
  type PythonChoices,
  TREXQUANT,
  withPythonChoices,
} from "./python.js";
import type { Source, SpecSource } from "./source-types.js";

export type * from "./source-types.js";
export { shownSpec };

const NAMED_GUESSER = /^(.+\.(?:py|ipynb))::([^:]*):?(.*)$/is;
/** The docs give the examples' paths within the repository. Those paths work from any folder. */
const EXAMPLE = /^strategies\/examples\/\w+\.\w+$/;
const LABELLED = /^([^:/\\=]*[^:/\\=\s][^:/\\=]*)=(.+)$/s;
/** Any colon but that of a Windows drive. */
const COLON = /(?<!^[a-z](?=:[\\/])):/gi;

function isBuiltIn(name: string): boolean {
  return BUILT_IN_NAMES.includes(ALIASES.get(name) ?? name);
}

/** Whether a spec names a built-in that has no knowledge of its own, as a language model has. */
export function isPlainBuiltIn(spec: string | null): boolean {
  const [head] = (LABELLED.exec(spec ?? "")?.[2] ?? spec ?? "").split(COLON);
  return isBuiltIn(head) && head !== "llm";
}

/** Whether we can see all that it learns from. */
export function learnsOnlyFromKnown(source: Source): boolean {
  if (source.kind === "bot") return source.isGuarded === true;
  return source.kind === "built-in" && isPlainBuiltIn(source.name);
}

export function looksLikeStrategy(text: string): boolean {
  const [head] = text.split(COLON);
  const isNamed = isBuiltIn(head) && !existsSync(text);
  return isNamed || text.startsWith(EXEC) || isCode(head) || isCode(text);
}

/** Drops entries such as `__MACOSX` that `submissions/*` matches, unless nothing else is left. */
export function dropJunkFiles<Spec>(specs: readonly Spec[]): readonly Spec[] {
  const kept = specs.filter(
    (spec) => !(typeof spec === "string" && JUNK_FILE.test(basename(spec)) && existsSync(spec)),
  );
  return kept.length > 0 ? kept : specs;
}

function fromPath(spec: string, path: string, options: string): SpecSource {
  const file = resolve(path);
  const source = statSync(file).isDirectory()
    ? fromFolder(spec, file, options)
    : fromFile({ spec, name: parse(file).name }, file, options);
  if (options && source.kind === "bot") {
    throw badOption(
      `${quote(path)} takes no options, as it is not a module. Pass arguments with "exec:<command line>".`,
    );
  }
  return source;
}

function missingFile(path: string): HangmanError {
  return new HangmanError(
    "UNKNOWN_STRATEGY",
    `There is no strategy file ${quote(path)}. Check the path.`,
  );
}

function unknownName(name: string): HangmanError {
  return new HangmanError(
    "UNKNOWN_STRATEGY",
    `There is no strategy ${quote(name)}. ${suggestion(name, BUILT_IN_NAMES)}` +
      `Give a path, or one of: ${BUILT_IN_NAMES.join(", ")}.`,
  );
}

function fromSpec(spec: string): SpecSource {
  if (spec.startsWith(EXEC)) return fromCommandLine(spec);
  const [head] = spec.split(COLON);
  const options = spec.slice(head.length + 1);
  if (isBuiltIn(head) && (head === spec || !existsSync(spec))) {
    const name = ALIASES.get(head) ?? head;
    return { kind: "built-in", spec, name, file: builtInFile(name), options };
  }
  if (existsSync(spec)) return fromPath(spec, spec, "");
  if (spec.startsWith(TREXQUANT)) {
    const path = spec.slice(TREXQUANT.length);
    if (!existsSync(path)) throw missingFile(path);
    return fromSolver({ spec, name: parse(path).name }, resolve(path));
  }
  const [, file, guesser, guesserOptions] = NAMED_GUESSER.exec(spec) ?? [];
  if (file && existsSync(file)) return fromNamedGuesser(spec, file, guesser, guesserOptions);
  // Both a path and an option's value may hold a colon.
  for (const { index } of [...spec.matchAll(COLON)].reverse()) {
    const path = spec.slice(0, index);
    if (existsSync(path)) return fromPath(spec, path, spec.slice(index + 1));
  }
  const example = withSlashes(head);
  if (EXAMPLE.test(example) && existsSync(packageFile(example)))
    return fromPath(spec, packageFile(example), options);
  const [, label, rest] = LABELLED.exec(spec) ?? [];
  if (label === undefined)
    throw /[./\\]/.test(head) ? missingFile(file ?? spec) : unknownName(head);
  const source = fromSpec(rest);
  // A built-in is known by its name, wherever it plays.
  return { ...source, spec, label, name: source.kind === "built-in" ? source.name : label };
}

export function findSource(spec: string | Strategy, choices: PythonChoices = {}): Source {
  if (typeof spec !== "string")
    return { kind: "object", spec: null, name: String(spec?.name || "unnamed"), strategy: spec };
  const source = fromSpec(spec);
  if (source.kind === "built-in") return { ...source, spec: shownSpec(spec) };
  return source.kind === "bot" && source.isPython ? withPythonChoices(source, choices) : source;
}
