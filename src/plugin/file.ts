import { readFileSync, statSync } from "node:fs";
import { basename, relative } from "node:path";
import { howToMakeExecutable, interpreterProblem, launcherRules } from "../system/executables.js";
import { fromJava } from "./java.js";
import { fromPython, fromSolver } from "./python.js";
import type { SourceInfo, SpecSource } from "./source-types.js";

export const MODULE: RegExp = /\.[cm]?[jt]s$/;
/** Python does not mind the case of an extension, but Node and Java do. */
const PYTHON = /\.(py|ipynb)$/i;

export const isCode = (file: string): boolean =>
  MODULE.test(file) || PYTHON.test(file) || file.endsWith(".java");

export const OTHER_CODE: RegExp =
  /(^|[\\/])run$|\.(c|cc|cpp|h|hpp|cs|go|hs|jar|kt|lua|php|pl|r|rb|rs|scala|sh|swift)$/i;
export const ARCHIVE: RegExp = /\.(zip|tar|t?gz|7z|rar)$/i;
const LARGEST_CODE = 2 ** 24;

/** A file's text, for detecting its kind. A read error is reported later, when it is run. */
export function codeIn(file: string): string {
  try {
    const stats = statSync(file);
    return stats.isFile() && stats.size < LARGEST_CODE ? readFileSync(file, "utf8") : "";
  } catch {
    return "";
  }
}

function fromModule(info: SourceInfo, file: string, options: string): SpecSource {
  const code = codeIn(file);
  const readsInput = /\bstdin\b|readFileSync\(\s*0\b/.test(code);
  if (
    !readsInput ||
    /\bcreate\s*[(:,}]|\bexport\s+default\b|\bas default\b|\.exports\s*=\s*[^{\s]/.test(code)
  )
    return { kind: "module", ...info, file, options };
  const runner = /ts$/.test(file) ? "npx tsx" : "node";
  const { description, linesFor } = launcherRules();
  const remedy = info.folder
    ? `add ${description}, with ${linesFor(`${runner} ${relative(info.folder, file)}`)}`
    : `use "exec:${runner} ${relative("", file)}"`;
  const why = `${basename(file)} reads standard input as a bot does, but such a file is loaded as a module. To run it as a bot, ${remedy}`;
  return { kind: "unusable", ...info, why };
}

function whyNotRunnable(file: string): string | undefined {
  if (ARCHIVE.test(file)) return "It is an archive. Unpack it, and give the folder.";
  const remedy = howToMakeExecutable(file);
  if (remedy === undefined) return interpreterProblem(file, codeIn(file));
  return `It is not executable, and is not a .ts, .js, .mjs, .py, .ipynb or .java file. ${remedy}, or run it with "exec:<command line>".`;
}

export function fromFile(info: SourceInfo, file: string, options: string): SpecSource {
  if (MODULE.test(file)) return fromModule(info, file, options);
  if (/\.ipynb$/i.test(file)) return fromSolver(info, file);
  if (PYTHON.test(file)) return fromPython(info, file, codeIn(file));
  if (file.endsWith(".java")) return fromJava(info, file);
  const why = whyNotRunnable(file);
  return why ? { kind: "unusable", ...info, why } : { kind: "bot", ...info, command: [file] };
}
