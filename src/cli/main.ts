#!/usr/bin/env node
// Connects the program to the real process: its arguments, streams and signals.
import { cannotWrite, Interrupted, Io } from "./io.js";
import { main } from "./program.js";

const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
const { stdout, stderr } = process;
const interrupt = new AbortController();

let isDialogue = false;

/** It is opened only when it is read, since that takes time. */
function stdin(): NodeJS.ReadStream {
  isDialogue = true;
  return process.stdin;
}

/** A second signal ends the process at once. */
function catchInterrupts(): AbortSignal {
  // Node resets the ignored SIGHUP that nohup sets up. Under nohup, no output goes to a terminal.
  const ignoresHangUp = !stdout.isTTY && !stderr.isTTY;
  for (const [name, exitCode] of Object.entries(EXIT_CODES)) {
    process.on(name, () => {
      if (name === "SIGHUP" && ignoresHangUp) return;
      if (interrupt.signal.aborted) process.exit(exitCode);
      interrupt.abort(new Interrupted(exitCode));
    });
  }
  return interrupt.signal;
}

stderr.on("error", () => {});
stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") {
    io.tell(`error: ${cannotWrite(error)}`);
    process.exit(1);
  }
  // The reader has left, as `head` does. A game is then over, but other work goes on to its status.
  if (isDialogue) process.exit();
});

const io = new Io({ stdin, stdout, stderr, catchInterrupts });
process.exitCode = await main(process.argv.slice(2), io);
// Input that is still awaited would keep the process alive.
if (interrupt.signal.aborted) stdout.write("", () => process.exit());
