// Part of the build: packs each bundled list, so that no run has to, and writes it as a module.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { packageFile, packedListFile } from "../src/system/package.js";
import { BUNDLED_LISTS } from "../src/words/bundled.js";
import { packWords } from "../src/words/pack.js";
import { readSorted } from "../src/words/read/sorted.js";

/** A bundler keeps a comment that starts like this, so a web page still credits the source. */
const CREDIT =
  "/*! These words come from SCOWL, Copyright 2000-2016 by Kevin Atkinson and others. For its terms, see words/LICENSE in hangman-arena. */";

/** One string is smaller than an array of them, and quicker to parse. */
function writeModule(name: string, words: readonly string[]): void {
  const folder = packageFile("dist/words/arrays");
  mkdirSync(folder, { recursive: true });
  writeFileSync(
    `${folder}/${name}.js`,
    `${CREDIT}\nexport default "${words.join(" ")}".split(" ");\n`,
  );
  writeFileSync(
    `${folder}/${name}.d.ts`,
    "declare const words: string[];\nexport default words;\n",
  );
}

for (const name of BUNDLED_LISTS.keys()) {
  const words = readSorted(readFileSync(packageFile(`words/${name}.txt`)));
  if (words === undefined) throw new Error(`words/${name}.txt must be sorted lines of a-z.`);
  writeFileSync(packedListFile(name), packWords(words, words.size).bytes);
  writeModule(name, words.words);
}
