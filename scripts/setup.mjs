// Installs and builds whatever is out of date. Plain JavaScript: it runs before any compiler exists.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));

/** @type {(files: string[]) => string} */
function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest("hex");
}

/** @type {(folder: string) => string[]} */
function sourcesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(tsx?|css|txt)$/.test(file))
    .map((file) => join(folder, file))
    .sort();
}

/** @type {(command: string) => void} */
function run(command) {
  // Standard output is kept for the result of the command that follows.
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up stopped because "${command}" failed. Fix the error above and try again.`);
  process.exit(1);
}

/** @type {(folder: string, inputs: string[], make: () => void) => void} */
function refresh(folder, inputs, make) {
  const stamp = join(root, folder, ".stamp");
  const current = fingerprint(inputs);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  make();
  writeFileSync(stamp, current);
}

// To build from a git URL, npm runs itself again in a temporary clone. With -g, that installs a link
// to the clone, which is then deleted, and npm reports success.
const { npm_config_global, npm_config_install_links, _PACOTE_NO_PREPARE_ } = process.env;
if (_PACOTE_NO_PREPARE_ && npm_config_global === "true" && npm_config_install_links !== "true") {
  console.error(
    "npm cannot install this from git with -g alone. Use: npm install -g --install-links <url>",
  );
  process.exit(1);
}

refresh("node_modules", ["package-lock.json"], () => {
  // As npm's own prepare step, this runs just after npm has installed.
  if (process.argv[2] === "--no-install" && existsSync(join(root, "node_modules/typescript")))
    return;
  // During `npm install -g`, npm passes that flag on to us through the environment.
  run("npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund");
});

const bundlers = ["scripts/bundle.mjs", "scripts/bundle-page.mjs"];
const sources = ["src", "strategies", "bench", "words"].flatMap(sourcesIn);
refresh("dist", ["package-lock.json", "tsconfig.json", ...bundlers, ...sources], () => {
  rmSync(join(root, "dist"), { recursive: true, force: true });
  run("node node_modules/typescript/bin/tsc");
  for (const bundler of bundlers) run(`node ${bundler}`);
  run("node dist/words/prepack.js");
  chmodSync(join(root, "dist/src/cli/main.js"), 0o755);
});
