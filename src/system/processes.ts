import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { fileProblem, HangmanError } from "./errors.js";

// signal-exit would do this, but it also turns a write past the file size limit into a silent death.
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUpOnce of cleanUps) cleanUpOnce();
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
  const kill = cleanUpByExit(() => child.pid !== undefined && killGroup(child.pid));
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
      const problem = `could not run ${child.spawnfile}: ${fileProblem(error)}`;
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
