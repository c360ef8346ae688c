import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileProblem } from "./errors.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const chores = new Set<() => void>();

function doChores(): void {
  for (const chore of chores) chore();
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that listens for the signal decides itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  doChores();
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  process[method]("exit", doChores);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Returns a function that does `cleanUp`, once. If nobody calls it, the end of the process does. */
function atTheLatestOnExit(cleanUp: () => void): () => void {
  const chore = (): void => {
    if (!chores.delete(chore)) return;
    if (chores.size === 0) listen("off");
    cleanUp();
  };
  if (chores.size === 0) listen("on");
  chores.add(chore);
  return chore;
}

const HAS_PROCESS_GROUPS = process.platform !== "win32";

export function killGroup(leader: number): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Starts a program, without a shell, such that neither it nor its children outlive this process. */
export function spawnContained(
  [program, ...args]: readonly string[],
  options: SpawnOptions,
): { child: ChildProcess; kill: () => void } {
  const child = spawn(program, args, {
    ...options,
    detached: HAS_PROCESS_GROUPS,
    windowsHide: true,
  });
  const kill = atTheLatestOnExit(() => child.pid !== undefined && killGroup(child.pid));
  child.once("exit", kill).once("error", kill);
  return { child, kill };
}

const LAST_WORDS_MS = 500;

/** How the process ended, to follow "it", told once its last output has been read. */
export function endingOf(child: ChildProcess): Promise<string> {
  return new Promise((resolve) => {
    child.on("error", (error) =>
      resolve(`could not run ${child.spawnfile}: ${fileProblem(error)}`),
    );
    child.once("close", (code, signal) =>
      resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
    child.once("exit", () => {
      // A descendant that left the group may hold the pipes open for ever.
      const hangUp = (): void => {
        for (const stream of child.stdio) stream?.destroy();
      };
      setTimeout(hangUp, LAST_WORDS_MS).unref();
    });
  });
}

export interface ScratchFile {
  readonly path: string;
  remove(): void;
}

/** A private path whose file does not outlive this process. */
export function scratchFile(name: string): ScratchFile {
  const folder = mkdtempSync(join(tmpdir(), "hangman-"));
  const remove = atTheLatestOnExit(() => rmSync(folder, { recursive: true, force: true }));
  return { path: join(folder, name), remove };
}
