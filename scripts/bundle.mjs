// tsc checks the source and writes its types; this writes the JavaScript. Node takes about a
// millisecond a module on every thread, so a benchmark's hundred modules are joined into a few.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "rolldown";

/** @type {(folder: string) => string[]} */
const modulesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${file.slice(0, -3)}`);

/** Whatever may be loaded by its path, which keeps that path under dist/. */
const entries = [
  "src/index",
  "src/game",
  "src/testing",
  "src/runners/thread-main",
  "src/runners/module-main",
  "src/rate/guesser",
  ...["src/cli", "src/report", "strategies"].flatMap(modulesIn),
  "strategies/ngram/index",
  "strategies/llm/index",
  "strategies/blend/index",
  "bench/main",
  "bench/memory-probe",
  "words/build",
  "words/prepack",
];

/** @type {(id: string, importer: string | undefined) => boolean} */
function isExternal(id, importer) {
  // The built-ins get the code behind this entry directly, which saves a worker a module.
  if (id === "hangman-arena/game") return false;
  // This imports the built-ins' own files. Otherwise each would be split into two modules.
  if (importer === resolve("strategies/index.ts")) return true;
  return /^[@a-z][^:]*$|^node:/.test(id);
}

await build({
  input: Object.fromEntries(entries.map((entry) => [entry, `./${entry}.ts`])),
  platform: "node",
  external: isExternal,
  makeAbsoluteExternalsRelative: false,
  resolve: { alias: { "hangman-arena/game": resolve("src/game.ts") } },
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    chunkFileNames: "src/chunks/[name].js",
    minifyInternalExports: false,
    codeSplitting: {
      // Each takes a module and all that it imports: first what a web page needs, which must hold
      // nothing from Node, with the analyzer apart as few commands use it; then what workers add, then what a run adds.
      groups: [
        {
          name: "game",
          test: /src[\\/](embed[\\/](game|solver)|plugin[\\/]contract)\.ts$/,
          priority: 4,
        },
        { name: "analysis", test: /src[\\/]game\.ts$/, priority: 3 },
        { name: "engine", test: /src[\\/]runners[\\/]thread-main\.ts$/, priority: 2 },
        { name: "evaluation", test: /src[\\/]run[\\/]evaluate\.ts$/, priority: 1 },
        {
          name: "command",
          test: /src[\\/]cli[\\/](flags|help|io|program|progress|reporting)\.ts$/,
        },
        { name: "table", test: /src[\\/]report[\\/]table\.ts$/, priority: 0.5 },
      ],
    },
  },
});
