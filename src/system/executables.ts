// Which files each platform can start as programs.
import { accessSync, constants } from "node:fs";
import { basename } from "node:path";

/** PATHEXT would also let in .js and .vbs, which Windows hands to a script host of its own. */
const WINDOWS_PROGRAM = /\.(exe|com|cmd|bat)$/i;

export interface LauncherRules {
  /** The names of a file that starts a folder's program, in order of preference. */
  readonly names: readonly RegExp[];
  /** A phrase for such a file. */
  readonly description: string;
  /** A phrase for the lines in it that run `command`. */
  linesFor(command: string): string;
}

export function launcherRules(platform = process.platform): LauncherRules {
  if (platform === "win32")
    return {
      // The last cannot be run, but the author meant no other file to be.
      names: [/^run\.cmd$/i, /^run\.bat$/i, /^run\.exe$/i, /^run$/],
      description: "a file named run.cmd",
      linesFor: (command) => `the line @${command}`,
    };
  return {
    names: [/^run$/],
    description: "an executable file named run",
    linesFor: (command) => `the line #!/bin/sh and then the line exec ${command}`,
  };
}

function mayExecute(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** What would make a file executable, to begin a sentence, or nothing if it already is. */
export function howToMakeExecutable(file: string, platform = process.platform): string | undefined {
  if (platform === "win32")
    return WINDOWS_PROGRAM.test(file)
      ? undefined
      : `Start it from a file named ${basename(file)}.cmd`;
  return mayExecute(file) ? undefined : `Use chmod +x on ${basename(file)}`;
}

/** Checked in advance, since the system reports a missing interpreter as a missing script. */
export function interpreterProblem(file: string, script: string): string | undefined {
  const [firstLine = "", interpreter] = /^#! *(\/\S+)[^\n]*/.exec(script) ?? [];
  if (firstLine.endsWith("\r"))
    return `${basename(file)} has Windows line ends. Save it with Unix (LF) line ends.`;
  if (interpreter && !mayExecute(interpreter))
    return `${basename(file)} needs ${interpreter}, which is not installed. Install it, or correct the #! line.`;
  return undefined;
}
