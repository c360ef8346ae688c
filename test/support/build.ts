import { execFileSync } from "node:child_process";

export default function build() {
  execFileSync(process.execPath, ["scripts/setup.mjs"], { stdio: "inherit" });
}
