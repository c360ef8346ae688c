import { existsSync, fstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type * as Tinyglobby from "tinyglobby";
import { loadNow } from "./package.js";
import { compareText } from "./text.js";

/** As their usual file systems do. */
const ignoresCase = (platform: NodeJS.Platform): boolean =>
  platform === "win32" || platform === "darwin";

export function withSlashes(path: string, platform = process.platform): string {
  return platform === "win32" ? path.replaceAll("\\", "/") : path;
}

/** False for a folder, a pipe or a device, and for a path that leads nowhere. */
export const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Whether `path` is a file that exists and is also `other`, where `-` stands for standard input. */
export function isSameFile(path: string, other: string): boolean {
  if (!existsSync(path) || (other !== "-" && !existsSync(other))) return false;
  // A file's number on Windows is too large for a double to hold exactly.
  const exact = { bigint: true } as const;
  const first = statSync(path, exact);
  const second = other === "-" ? fstatSync(0, exact) : statSync(other, exact);
  return first.ino === second.ino && first.dev === second.dev;
}

/** Text that is the same for every spelling of a path. Its folder must exist, but the file need not. */
export function pathKey(path: string, platform = process.platform): string {
  // Only the native call knows short names such as PROGRA~1, and drives that stand for folders.
  const real = existsSync(path)
    ? realpathSync.native(path)
    : join(realpathSync.native(dirname(path)), basename(path));
  return ignoresCase(platform) ? real.normalize().toLowerCase() : real;
}

function matchesOf(pattern: string, platform: NodeJS.Platform): string[] {
  const path = withSlashes(pattern, platform);
  const wildcard = path.search(/[*?]/);
  if (wildcard < 0 || existsSync(pattern)) return [];
  // The folder is kept as it was typed, so it may be on any drive or share.
  const folder = pattern.slice(0, path.lastIndexOf("/", wildcard) + 1);
  const { globSync, escapePath }: typeof Tinyglobby = loadNow("tinyglobby");
  const matches = globSync(path.slice(folder.length).replace(/[^*?/]+/g, escapePath), {
    cwd: withSlashes(folder, platform) || ".",
    onlyFiles: false,
    onlyDirectories: path.endsWith("/"),
    expandDirectories: false,
    caseSensitiveMatch: !ignoresCase(platform),
  });
  return matches.map((match) => folder + match.replace(/\/$/, "")).sort(compareText);
}

/**
 * Expands `*` and `?`, which neither cmd nor PowerShell does. An argument stays as it is if a file
 * has that very name, or if nothing matches it.
 */
export function expandPatterns(args: readonly string[], platform = process.platform): string[] {
  return args.flatMap((arg) => {
    const matches = matchesOf(arg, platform);
    return matches.length > 0 ? matches : [arg];
  });
}
