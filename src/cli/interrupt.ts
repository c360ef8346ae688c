import { Interrupted } from "./output.js";

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Makes Ctrl-C and similar signals abort the returned signal. A second one ends the process at once. */
export function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  // Node forgets that nohup had hang-ups ignored. But nohup leaves no output on the terminal.
  const ignoresHangUp = !process.stdout.isTTY && !process.stderr.isTTY;
  for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
    process.on(name, () => {
      if (name === "SIGHUP" && ignoresHangUp) return;
      if (controller.signal.aborted) process.exit(exitCode);
      controller.abort(new Interrupted(exitCode));
    });
  }
  return controller.signal;
}
