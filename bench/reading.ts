import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { builtFile } from "../src/system/package.js";
import { type Bench, inTurns, show, times } from "./measure.js";
import { releaseFolder } from "./release.js";

const RELEASE = "09ef5d8";

/** Each is timed in a new process, since loading the reader is part of what a command pays. */
function readingTimer(library: string, file: string): () => number {
  const script = `
    const { loadWords } = await import(${JSON.stringify(pathToFileURL(library).href)});
    const start = performance.now();
    await loadWords(process.argv[1]);
    console.log(performance.now() - start);`;
  const args = ["--input-type=module", "-e", script, file];
  return () => Number(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const lines = (rows: readonly string[]): string => `${rows.join("\n")}\n`;

const LAYOUTS: Record<string, (words: readonly string[]) => string> = {
  "sorted.txt": (words) => lines(words.toSorted()),
  "unsorted.txt": (words) => lines(words.toSorted().reverse()),
  "counts.txt": (words) => lines(words.map((word, at) => `${word} ${7 * at}`)),
  "table.csv": (words) => lines(["word,count", ...words.map((word, at) => `${word},${7 * at}`)]),
  "array.json": (words) => JSON.stringify(words),
};

export async function reading({ words, scratch }: Bench): Promise<void> {
  const [now, before] = [builtFile("src/index"), join(releaseFolder(RELEASE), "dist/src/index.js")];
  const tenfold = [..."abcdefghij"].flatMap((letter) => words.map((word) => letter + word));
  const rows = [["", "Milliseconds", `/ ${RELEASE}`, "Ten times the words"]];
  for (const [name, layout] of Object.entries(LAYOUTS)) {
    const file = scratch(name, layout(words));
    const [own, earlier, large] = await inTurns(5, [
      readingTimer(now, file),
      readingTimer(before, file),
      readingTimer(now, scratch(`tenfold-${name}`, layout(tenfold))),
    ]);
    rows.push([name, own.toFixed(0), times(own / earlier), times(large / own)]);
  }
  show("Reading a list", rows);
}
