// Where each platform keeps Python, and what it can do there.
import { join } from "node:path";
import type Which from "which";
import { loadNow } from "./package.js";

/** Where Windows puts a python.exe that, unless Python came from the Store, only offers to install it. */
const STORE_ALIAS = /[\\/]Microsoft[\\/]WindowsApps[\\/]/i;

function findOnPath(name: string): readonly string[] {
  const which: typeof Which = loadNow("which");
  return which.sync(name, { all: true, nothrow: true }) ?? [];
}

/** The command that starts the system's Python 3. */
export function systemPython(platform = process.platform): string[] {
  if (platform !== "win32") return ["python3"];
  const python = ["python", "python3"].flatMap(findOnPath).find((path) => !STORE_ALIAS.test(path));
  if (python) return [python];
  const [launcher] = findOnPath("py");
  // Without -3, the launcher follows a script's #! line, which may lead back to the Store.
  return launcher ? [launcher, "-3"] : ["python"];
}

export function pythonIn(virtualEnvironment: string, platform = process.platform): string {
  return join(virtualEnvironment, platform === "win32" ? "Scripts/python.exe" : "bin/python");
}

/** Windows has no fork, and on macOS it can crash a process that uses the system's libraries. */
export function canFork(platform = process.platform): boolean {
  return platform !== "win32" && platform !== "darwin";
}
