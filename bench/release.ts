// Earlier releases, built beside this one so that both are timed in one run.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageFile } from "../src/system/package.js";

const RELEASES = process.env.BENCH_RELEASES ?? join(tmpdir(), "hangman-releases");

/** The folder of that commit, which is cloned and built on first use. */
export function releaseFolder(commit: string): string {
  const cwd = join(RELEASES, commit);
  if (!existsSync(cwd)) {
    execFileSync("git", ["clone", "--quiet", packageFile("."), cwd]);
    execFileSync("git", ["checkout", "--quiet", commit], { cwd });
  }
  execFileSync(process.execPath, ["scripts/setup.mjs"], { cwd });
  return cwd;
}

export const releaseCli = (commit: string): string =>
  join(releaseFolder(commit), "dist/src/cli/main.js");
