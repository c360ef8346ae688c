import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileProblem, HangmanError } from "./errors.js";
import { loadNow } from "./package.js";

// signal-exit would do this, but it also turns a write past the file size limit into a silent death.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  // The latest goes first, so that a process has ended before the files that it holds are removed.
  for (const cleanUpOnce of [...cleanUps].reverse()) cleanUpOnce();
}

function onSignal(signal: NodeJS.Signals): void {
  // A program that listens for the signal decides itself whether to end.
  if (process.listenerCount(signal) > 1) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  process[method]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Returns a function that runs `cleanUp` once. It also runs when the process ends. */
export function cleanUpByExit(cleanUp: () => void): () => void {
  const cleanUpOnce = (): void => {
    if (!cleanUps.delete(cleanUpOnce)) return;
    if (cleanUps.size === 0) listen("off");
    cleanUp();
  };
  if (cleanUps.size === 0) listen("on");
  cleanUps.add(cleanUpOnce);
  return cleanUpOnce;
}

/** Ends a process that `spawnContained` started, and all that it has started in turn. */
function killTree(pid: number, platform = process.platform): void {
  const isWindows = platform === "win32";
  if (isWindows) {
    // By its bare name, it would first be looked for in the working directory.
    const taskkill = join(process.env.SystemRoot ?? "", "System32", "taskkill.exe");
    spawnSync(taskkill, ["/T", "/F", "/PID", String(pid)], { stdio: "ignore", windowsHide: true });
  }
  try {
    // On Windows, this still ends the process itself where taskkill is not allowed to run.
    process.kill(isWindows ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** It waits for the end of its input, which comes however we end, and kills the groups last named. */
const WATCHER = "while read -r line; do groups=$line; done; kill -s KILL -- $groups";
const groups = new Set<number>();
let watcher: ChildProcess | undefined;

/** After `kill -9` none of our code runs, so a shell ends our children. Windows does that by itself. */
function watchGroup(pid: number, isRunning: boolean): void {
  groups[isRunning ? "add" : "delete"](pid);
  if (watcher === undefined) {
    watcher = spawn("/bin/sh", ["-c", WATCHER], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    // Without it, children are still ended in every other case.
    watcher.on("error", () => {}).stdin?.on("error", () => {});
  }
  watcher.stdin?.write(`${Array.from(groups, (group) => -group).join(" ")}\n`);
  if (groups.size > 0) return;
  watcher.stdin?.end();
  watcher = undefined;
}

/** Starts a program, without a shell, such that neither it nor its children outlive this process. */
export function spawnContained(
  [program, ...args]: readonly string[],
  options: SpawnOptions,
  platform = process.platform,
): { child: ChildProcess; kill: () => void } {
  const hasGroups = platform !== "win32";
  // Node alone cannot start a .cmd or .bat file, and npx is one.
  const start: typeof spawn = hasGroups ? spawn : loadNow("cross-spawn");
  const child = start(program, args, { ...options, detached: hasGroups, windowsHide: true });
  const { pid } = child;
  if (hasGroups && pid !== undefined) watchGroup(pid, true);
  const kill = cleanUpByExit(() => {
    if (pid === undefined) return;
    // A group outlives its leader. But Windows may give the id of an ended process to any other.
    const isOurs = hasGroups || (child.exitCode === null && child.signalCode === null);
    if (isOurs) killTree(pid, platform);
    if (hasGroups) watchGroup(pid, false);
  });
  child.once("exit", kill).once("error", kill);
  return { child, kill };
}

const LAST_OUTPUT_MS = 500;

const MACHINE_LIMITS = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM"];

/**
 * Resolves to a phrase such as "exited with code 1" once the last output has been read. If the
 * machine lacked the resources to start the process, it resolves to an error.
 */
export function describeExit(child: ChildProcess): Promise<string | HangmanError> {
  return new Promise((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => {
      const problem = `could not run ${error.path ?? child.spawnfile}: ${fileProblem(error)}`;
      const outage = new HangmanError(
        "UNAVAILABLE",
        `This machine ${problem}. Lower --threads or --concurrency.`,
      );
      resolve(MACHINE_LIMITS.includes(error.code ?? "") ? outage : problem);
    });
    child.once("close", (code, signal) =>
      resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`),
    );
    child.once("exit", () => {
      // A descendant that left the group may hold the pipes open for ever.
      const closePipes = (): void => {
        for (const stream of child.stdio) stream?.destroy();
      };
      setTimeout(closePipes, LAST_OUTPUT_MS).unref();
    });
  });
}
