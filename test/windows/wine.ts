import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { workspace } from "../support/cli.js";

export const onDriveZ = (path) => `Z:${path.replaceAll("/", "\\")}`;

const MAIN = join(
  process.env.HANGMAN_WINDOWS_INSTALL,
  "node_modules/hangman-arena/dist/src/cli/main.js",
);

/** One folder, in which commands run both on Linux and under Wine. */
export function wineWorkspace() {
  const linux = workspace();
  let commands = 0;

  /** `line` is what follows `hangman` in cmd. Node cannot write to a Linux pipe from Wine. */
  async function run(line) {
    const name = `.command${commands++}`;
    const script = `@node "${onDriveZ(MAIN)}" ${line} >${name}.out 2>${name}.err <nul\r\n`;
    writeFileSync(linux.path(`${name}.cmd`), script);
    const child = spawn("wine", ["cmd", "/c", `${name}.cmd`], {
      cwd: linux.folder,
      stdio: "ignore",
    });
    const [status] = await once(child, "exit");
    const [stdout, stderr] = ["out", "err"].map((end) =>
      readFileSync(linux.path(`${name}.${end}`), "utf8"),
    );
    return { status, stdout, stderr };
  }

  return {
    linux,
    run,
    async json(line) {
      const { status, stdout, stderr } = await run(`${line} --format json`);
      expect(status, stderr).toBe(0);
      return JSON.parse(stdout);
    },
    write(name, content) {
      mkdirSync(dirname(linux.path(name)), { recursive: true });
      linux.write(name, content);
    },
  };
}
