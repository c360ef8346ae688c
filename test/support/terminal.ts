import { PassThrough, Writable } from "node:stream";
import xterm from "@xterm/headless";
import { onTestFinished, vi } from "vitest";
import { Interrupted, Io, main } from "./built.js";
import { until } from "./until.js";

export const KEYS = { enter: "\r", escape: "\x1b", backspace: "\x7f", up: "\x1b[A" };

export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

export function emulator(cols, rows) {
  const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
  return {
    terminal,
    text() {
      const { active } = terminal.buffer;
      const lines = Array.from({ length: terminal.rows }, (_, row) =>
        active.getLine(active.baseY + row),
      );
      return lines
        .map((line) => line.translateToString(true, 0, terminal.cols).trimEnd())
        .join("\n")
        .trimEnd();
    },
    isRestored() {
      const { bracketedPasteMode, wraparoundMode } = terminal.modes;
      return terminal.buffer.active.type === "normal" && wraparoundMode && !bracketedPasteMode;
    },
  };
}

/** Runs a command in the test's own process, on an emulated terminal. */
export function atTerminal(args, { columns = 80, rows = 24, term = "xterm" } = {}) {
  vi.stubEnv("TERM", term);
  const window = emulator(columns, rows);
  const output = () =>
    new Writable({ write: (chunk, _, done) => window.terminal.write(chunk, done) });
  const stdout = Object.assign(output(), { isTTY: true, columns, rows });
  const stdin = Object.assign(new PassThrough(), {
    isTTY: true,
    setRawMode: (isRaw) => Object.assign(stdin, { isRaw }),
  });
  const interrupt = new AbortController();
  const io = new Io({
    stdin: () => stdin,
    stdout,
    stderr: stdout,
    catchInterrupts: () => interrupt.signal,
  });
  const drained = () => new Promise((done) => stdout.write("", done));
  const ended = main(args, io).then((status) => drained().then(() => status));
  onTestFinished(async () => {
    stdin.end();
    await ended;
    vi.unstubAllEnvs();
  });
  return {
    ...window,
    stdin,
    ended,
    interrupt: () => interrupt.abort(new Interrupted(130)),
    /** Waits until the screen shows this, and gives all of the screen. */
    async shows(expected) {
      await until(() => window.text().match(expected)).catch(() => {
        throw new Error(`The screen never showed ${expected}:\n${window.text()}`);
      });
      await drained();
      return window.text();
    },
    /** Each key is sent by itself, as a person's would be. */
    async press(...keys) {
      for (const key of keys) {
        stdin.write(key);
        await new Promise(setImmediate);
        await drained();
      }
      return window.text();
    },
    async resize(newColumns, newRows) {
      window.terminal.resize(newColumns, newRows);
      Object.assign(stdout, { columns: newColumns, rows: newRows }).emit("resize");
      await drained();
      return window.text();
    },
  };
}
