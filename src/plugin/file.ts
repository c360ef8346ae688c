import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { basename, relative } from "node:path";
import { fromJavaFile } from "./java.js";
import { fromPython, fromSolver } from "./python.js";
import type { SourceInfo, SpecSource } from "./source-types.js";

export const MODULE: RegExp = /\.[cm]?[jt]s$/;
export const CODE: RegExp = /\.([cm]?[jt]s|py|ipynb|java)$/;
export const OTHER_CODE: RegExp =
  /(^|[\\/])run$|\.(c|cc|cpp|h|hpp|cs|go|hs|jar|kt|lua|php|pl|r|rb|rs|scala|sh|swift)$/i;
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

export function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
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
  const remedy = info.folder
    ? `add an executable file named run, with the line #!/bin/sh and then the line exec ${runner} ${relative(info.folder, file)}`
    : `use "exec:${runner} ${relative("", file)}"`;
  const why = `${basename(file)} reads standard input as a bot does, but such a file is loaded as a module. To run it as a bot, ${remedy}`;
  return { kind: "unusable", ...info, why };
}

/** Checked in advance, since the system reports a missing interpreter as a missing script. */
function whyNotRunnable(file: string): string | undefined {
  const [firstLine = "", interpreter] = /^#! *(\/\S+)[^\n]*/.exec(codeIn(file)) ?? [];
  if (!isExecutable(file))
    return 'It is not executable, and is not a .ts, .js, .mjs, .py, .ipynb or .java file. Use chmod +x, or run it with "exec:<command line>".';
  if (firstLine.endsWith("\r"))
    return `${basename(file)} has Windows line ends. Save it with Unix (LF) line ends.`;
  if (interpreter && !isExecutable(interpreter))
    return `${basename(file)} needs ${interpreter}, which is not installed. Install it, or correct the #! line.`;
  return undefined;
}

export function fromFile(info: SourceInfo, file: string, options: string): SpecSource {
  if (MODULE.test(file)) return fromModule(info, file, options);
  if (file.endsWith(".ipynb")) return fromSolver(info, file);
  if (file.endsWith(".py")) return fromPython(info, file, codeIn(file));
  if (file.endsWith(".java")) return fromJavaFile(info, file);
  const why = whyNotRunnable(file);
  return why ? { kind: "unusable", ...info, why } : { kind: "bot", ...info, command: [file] };
}
