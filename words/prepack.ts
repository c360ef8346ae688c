// Part of the build: packs each bundled list, so that no run has to.
import { readFileSync, writeFileSync } from "node:fs";
import { packageFile, packedListFile } from "../src/system/package.js";
import { BUNDLED_LISTS } from "../src/words/bundled.js";
import { packWords } from "../src/words/pack.js";
import { readSorted } from "../src/words/read/sorted.js";

for (const name of BUNDLED_LISTS.keys()) {
  const words = readSorted(readFileSync(packageFile(`words/${name}.txt`)));
  if (words === undefined) throw new Error(`words/${name}.txt must be sorted lines of a-z.`);
  writeFileSync(packedListFile(name), packWords(words, words.size).bytes);
}
