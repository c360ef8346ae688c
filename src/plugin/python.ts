// How a Python file is run: as a bot of its own, or as a solver under our guards.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";
import { basename, parse, relative, resolve } from "node:path";
import { badOption } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { canFork, pythonIn, systemPython } from "../system/python.js";
import { shellLine } from "../system/shell.js";
import { quote } from "../system/text.js";
import { environmentFor } from "./environment.js";
import { splitOptions } from "./options.js";
import { findGuessers, needsGuards, printsReady } from "./python-code.js";
import type { BotSource, Source, SourceInfo } from "./source-types.js";

export const TREXQUANT = "trexquant:";
/** It stands first in a command until `withPythonChoices` has found the interpreter. */
const PYTHON = "python";
const GUARDS = "src/plugin/hangman_guards";
const GUARDED_START_SECONDS = 600;
const LISTING_MS = 60_000;
const FORMS = ["string", "list", "spaced"];

/** How Python strategies are run. */
export interface PythonChoices {
  readonly python?: string | null;
  readonly allowFallback?: boolean | null;
}

/** A notebook or a script that runs under the guards in `hangman_guards`. */
export function fromSolver(info: SourceInfo, file: string): BotSource {
  return {
    kind: "bot",
    files: [file],
    ...info,
    command: [PYTHON, "-B", packageFile(GUARDS), file],
    // Solvers often break ties by the order of a set, which this makes the same in every run.
    variables: { PYTHONHASHSEED: "0" },
    startTimeout: GUARDED_START_SECONDS,
    isPython: true,
    isGuarded: true,
  };
}

/** `file.py::name`, where `options` is what follows a further colon. */
export function fromNamedGuesser(
  spec: string,
  path: string,
  name: string,
  options: string,
): BotSource {
  if (!/^[\p{L}_][\p{L}\p{M}\d_.]*$/u.test(name))
    throw badOption(
      `${quote(spec)} does not name a function or a class. Write it as in ${path}::next_letter.`,
    );
  const { form = FORMS[0], ...own } = Object.fromEntries(
    splitOptions(options).map(([key, value = null]) => [key, value]),
  );
  if (form === null || !FORMS.includes(form))
    throw badOption(`There is no form ${quote(form ?? "")}. Use one of: ${FORMS.join(", ")}.`);
  return {
    ...fromSolver({ spec, name: parse(path).name }, resolve(path)),
    options: `:${name}${options && `:${options}`}`,
    guardOptions: { name, form, options: own },
  };
}

function suggestGuessers(file: string, code: string): string | undefined {
  const guessers = printsReady(code) ? [] : findGuessers(code);
  if (guessers.length === 0) return undefined;
  const [{ name, takesOnlyWord }] = guessers;
  const path = relative("", file).startsWith("..") ? file : relative("", file);
  const spec = takesOnlyWord ? `${TREXQUANT}${path}` : `${path}::${name}`;
  const names = guessers.map((guesser) => guesser.name).join(", ");
  const looks = guessers.length > 1 ? "look like guessers" : "looks like a guesser";
  return `${basename(file)} never said "ready", as a bot must, but ${names} ${looks}. To play ${name}, run: ${shellLine(["hangman", "bench", spec])}`;
}

export function fromPython(info: SourceInfo, file: string, code: string): BotSource {
  if (needsGuards(code)) return fromSolver(info, file);
  return {
    kind: "bot",
    files: [file],
    ...info,
    // With -B, its own modules leave no __pycache__ in the folder.
    command: [PYTHON, ...(info.folder ? ["-B"] : []), file],
    isPython: true,
    startHint: suggestGuessers(file, code),
  };
}

function findInterpreter(chosen: string | null | undefined): string[] {
  if (!chosen) {
    const active = process.env.VIRTUAL_ENV && pythonIn(process.env.VIRTUAL_ENV);
    return active && existsSync(active) ? [resolve(active)] : systemPython();
  }
  const isFolder = statSync(chosen, { throwIfNoEntry: false })?.isDirectory();
  const path = isFolder ? pythonIn(chosen) : chosen;
  if (basename(path) === path) return [path];
  // A folder's bot has another working directory.
  if (existsSync(path)) return [resolve(path)];
  throw badOption(
    `There is no Python at ${quote(path)}. Give --python an interpreter, or the folder of a virtual environment.`,
  );
}

export function withPythonChoices(source: BotSource, choices: PythonChoices): BotSource {
  const interpreter = findInterpreter(choices.python);
  return {
    ...source,
    interpreter,
    command: [...interpreter, ...source.command.slice(1)],
    guardOptions: {
      ...source.guardOptions,
      allowFallback: choices.allowFallback === true,
      canFork: canFork(),
    },
  };
}

function askForImports(source: BotSource): string[] | undefined {
  const { command, folder } = source;
  const startsPython = /^python[\d.]*(\.exe)?$/i.test(basename(command[0]));
  const files = command
    .map((word, at) =>
      startsPython && command[at - 1] === "-m" ? `${word.replaceAll(".", "/")}.py` : word,
    )
    .filter((word) => /\.(py|ipynb)$/i.test(word) && existsSync(word));
  if (files.length === 0) return undefined;
  const [python, ...flags] = source.interpreter ?? (startsPython ? [command[0]] : systemPython());
  const { status, stdout } = spawnSync(
    python,
    [...flags, "-B", packageFile(GUARDS), "--own-files", ...files],
    { cwd: folder, env: environmentFor(source), encoding: "utf8", timeout: LISTING_MS },
  );
  // A launcher may print something of its own first.
  const list = status === 0 ? /^\[(".*")?\]\r?$/m.exec(stdout) : null;
  return list ? JSON.parse(list[0]) : undefined;
}

const importsFound = new WeakMap<Source, string[] | undefined>();

/** The user's own code that a Python program imports, as its interpreter finds it. Undefined if there is none to ask. */
export function pythonImports(source: Source): readonly string[] | undefined {
  if (source.kind === "bot" && !importsFound.has(source))
    importsFound.set(source, askForImports(source));
  return importsFound.get(source);
}
