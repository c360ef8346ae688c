// tsc checks the source and writes its types; this writes the JavaScript. Node takes about a
// millisecond a module on every thread, so a benchmark's hundred modules are joined into a few.
import { readdirSync } from "node:fs";
import { build } from "rolldown";

/** @type {(folder: string) => string[]} */
const modulesIn = (folder) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".ts"))
    .map((file) => `${folder}/${file.slice(0, -3)}`);

/** Whatever may be loaded by its path, which keeps that path under dist/. */
const entries = [
  "src/index",
  "src/testing",
  "src/runners/pool-worker",
  "src/runners/module-worker",
  "src/runners/module-process-main",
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

await build({
  input: Object.fromEntries(entries.map((entry) => [entry, `./${entry}.ts`])),
  platform: "node",
  external: /^[@a-z][^:]*$|^node:/,
  preserveEntrySignatures: "allow-extension",
  output: {
    dir: "dist",
    chunkFileNames: "src/chunks/[name].js",
    minifyInternalExports: false,
    codeSplitting: {
      // Each takes a module and all that it imports: first what workers need, then what a run adds.
      groups: [
        { name: "engine", test: /src[\\/](index|runners[\\/]pool-worker)\.ts$/, priority: 2 },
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
