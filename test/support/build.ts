import { execFileSync } from "node:child_process";

export default function build() {
  execFileSync(process.execPath, [".ci/setup.mjs"], { stdio: "inherit" });
}
