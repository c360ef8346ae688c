// npm run bench -- [list] [part...]
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { loadWords } from "../src/index.js";
import { messageOf } from "../src/system/errors.js";
import { releases } from "./against-releases.js";
import { analysis, openings } from "./analysis.js";
import { embed } from "./embed.js";
import { gamePage } from "./game-page.js";
import { htmlReport } from "./html-report.js";
import { languages } from "./languages.js";
import type { Bench } from "./measure.js";
import { plugins } from "./plugins.js";
import { reading } from "./reading.js";
import { saved } from "./saved.js";
import { slow } from "./slow.js";
import { speed } from "./speed.js";
import { blend, optimal, strength } from "./strength.js";
import { weights } from "./weights.js";

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  speed,
  releases,
  plugins,
  slow,
  saved,
  "html-report": htmlReport,
  "game-page": gamePage,
  languages,
  embed,
  reading,
  weights,
  strength,
  blend,
  optimal,
  analysis,
  openings,
};

async function main(
  folder: string,
  [typed = "english", ...parts]: readonly string[],
): Promise<void> {
  const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown)
    throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
  const path = resolve(process.env.INIT_CWD ?? ".", typed);
  const list = existsSync(path) ? path : typed;
  const { words } = await loadWords(list);
  const scratch = (name: string, content = ""): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}`,
  );
  for (const part of parts.length > 0 ? parts : ["speed", "blend"])
    await PARTS[part]({ list, words, scratch });
  if (parts.length === 0)
    console.log(`\nFor more, name parts after the list: ${Object.keys(PARTS).join(", ")}.`);
}

const folder = mkdtempSync(join(tmpdir(), "hangman-bench-"));
try {
  await main(folder, process.argv.slice(2));
} catch (thrown) {
  console.error(`error: ${messageOf(thrown)}`);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
