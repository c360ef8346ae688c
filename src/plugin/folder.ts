import { readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join, parse, relative, sep } from "node:path";
import { fileProblem } from "../system/errors.js";
import { howToMakeExecutable, launcherRules } from "../system/executables.js";
import { formatNumber } from "../system/text.js";
import { ARCHIVE, codeIn, fromFile, isCode, MODULE, OTHER_CODE } from "./file.js";
import { outlineOf } from "./java-code.js";
import type { SourceInfo, SpecSource } from "./source-types.js";

/** What archives, editors and tools leave behind. */
export const JUNK_FILE: RegExp =
  /^(__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini|\.(_.*|DS_Store|git|idea|vscode|venv|ipynb_checkpoints))$/i;
const NOT_AN_ENTRY =
  /(^|[\\/])(tests?[\\/].*|test_.*|(setup|conftest|__init__|tests?)\.py)$|[._](test|spec|config|d)\.\w+$|Tests?\.java$/;
const MOST_FILES = 10_000;

function filesIn(folder: string, found: string[] = []): string[] {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (JUNK_FILE.test(entry.name) || /^(\.|venv$)/.test(entry.name)) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) filesIn(path, found);
    else if (statSync(path, { throwIfNoEntry: false })?.isFile()) found.push(path);
    if (found.length > MOST_FILES)
      throw new Error(`it holds over ${formatNumber(MOST_FILES)} files`);
  }
  return found;
}

/** Skips folders that hold nothing but one folder, which unpacking an archive often creates. */
function innermostFolder(folder: string, files: readonly string[]): string {
  if (files.length === 0 || files.some((file) => dirname(file) === folder)) return folder;
  const inner = join(folder, relative(folder, files[0]).split(sep)[0]);
  return files.every((file) => file.startsWith(inner + sep))
    ? innermostFolder(inner, files)
    : folder;
}

/** The words of a file's imports, among which are the names of the modules that it uses. */
function importedBy(file: string): string[] {
  const imports = MODULE.test(file)
    ? /(?<=\b(?:from|import|require)\s*\(?\s*["'])[^"'\n]+/g
    : /(?<=^[\s"]*(?:from|import) ).+/gm;
  return (codeIn(file).match(imports) ?? []).flatMap((line) => line.split(/[^\p{L}\d_-]+/u));
}

/** Python and JavaScript files that could start a program: the topmost ones that none imports. */
function scriptEntries(scripts: readonly string[]): string[] {
  const depthOf = (file: string): number => file.split(sep).length;
  const top = Math.min(...scripts.map(depthOf));
  const imports = scripts.map((file) => ({ file, names: importedBy(file) }));
  const isHelper = (file: string): boolean =>
    imports.some((other) => other.file !== file && other.names.includes(parse(file).name)) &&
    !/^main\./i.test(basename(file)) &&
    // A bot is still a bot when a script imports it to try it out.
    ![/__main__/, /["']ready\b/].every((sign) => sign.test(codeIn(file)));
  const isCompiled = (file: string): boolean =>
    file.endsWith("js") && scripts.includes(file.replace(/js$/, "ts"));
  const topmost = scripts.filter((file) => depthOf(file) === top && !isCompiled(file));
  const entries = topmost.filter((file) => !isHelper(file));
  return entries.length > 0 ? entries : topmost;
}

/** The file, such as `run`, with which an author says how the program starts. */
function launcherIn(folder: string, files: readonly string[]): string | undefined {
  const topmost = files.filter((file) => dirname(file) === folder);
  return launcherRules()
    .names.flatMap((name) => topmost.filter((file) => name.test(basename(file))))
    .at(0);
}

function entriesIn(folder: string, files: readonly string[]): string[] {
  const code = files.filter((file) => isCode(file) && !NOT_AN_ENTRY.test(relative(folder, file)));
  const isJava = (file: string): boolean => extname(file) === ".java";
  const entries = [
    ...code.filter((file) => isJava(file) && outlineOf(codeIn(file)).aroundMain),
    ...scriptEntries(code.filter((file) => !isJava(file))),
  ];
  const mains = entries.filter((file) => /^(main|__main__)$/i.test(parse(file).name));
  return mains.length === 1 ? mains : entries;
}

function listFiles(folder: string, files: readonly string[]): string {
  const paths = files.slice(0, 8).map((file) => relative(folder, file));
  return paths.join(", ") + (files.length > paths.length ? ", …" : "");
}

function whyUnusable(folder: string, files: string[], entries: string[]): string | undefined {
  if (entries.length === 1) {
    const remedy = basename(entries[0]) === "run" && howToMakeExecutable(entries[0]);
    return remedy ? `Its file named run is not executable. ${remedy}.` : undefined;
  }
  if (entries.length > 1)
    return `The file to run could be any of ${listFiles(folder, entries)}. Name exactly one of them main.`;
  if (files.length === 0) return "The folder is empty.";
  if (files.some((file) => file.endsWith(".java")))
    return "No class in it has a main method. Add public static void main(String[] args).";
  const archive = files.find((file) => ARCHIVE.test(file));
  if (archive)
    return `It holds no program, but ${relative(folder, archive)} is an archive. Unpack it.`;
  return `It holds no Python, Java, TypeScript or JavaScript to run, only ${listFiles(folder, files)}. For another language, add ${launcherRules().description}.`;
}

function fromContents(info: SourceInfo, outer: string, options: string): SpecSource {
  const all = filesIn(outer).sort();
  const folder = innermostFolder(outer, all);
  const launcher = launcherIn(folder, all);
  const files = all.filter((file) => isCode(file) || OTHER_CODE.test(file) || file === launcher);
  const project = { ...info, folder, files };
  const entries = launcher ? [launcher] : entriesIn(folder, all);
  const why = whyUnusable(folder, all, entries);
  return why ? { kind: "unusable", ...project, why } : fromFile(project, entries[0], options);
}

export function fromFolder(spec: string, folder: string, options: string): SpecSource {
  const label = basename(folder) + (options && `:${options}`);
  const info = { spec, name: label, label };
  try {
    return fromContents(info, folder, options);
  } catch (thrown) {
    return { kind: "unusable", ...info, why: `Cannot read the folder: ${fileProblem(thrown)}.` };
  }
}
