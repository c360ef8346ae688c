import { performance } from "node:perf_hooks";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { createGame, createSolver } from "../src/game.js";
import { builtFile, loadNow } from "../src/system/package.js";
import { formatNumber } from "../src/system/text.js";
import { BUNDLED_LISTS } from "../src/words/bundled.js";
import { type Bench, median, show } from "./measure.js";

const GAMES = 200;

/** What a hint from `blend` costs, against the learning that a solver does only once. */
async function hints({ words }: Bench): Promise<void> {
  // An ordinary import would make the build split blend into two modules.
  const { blend } = loadNow("hangman-arena/strategies");
  const start = performance.now();
  const solver = await createSolver({ strategy: blend, known: words });
  const learning = performance.now() - start;

  const answers: number[] = [];
  const step = Math.ceil(words.length / GAMES);
  for (const word of words.filter((_, at) => at % step === 0)) {
    const game = createGame({ word });
    while (game.status === "playing") {
      const asked = performance.now();
      const letter = await solver.guess(game);
      answers.push(performance.now() - asked);
      game.guess(letter);
    }
  }
  const [first, ...later] = answers;
  const row = (label: string, milliseconds: number): string[] => [
    label,
    milliseconds.toFixed(2),
    `1/${formatNumber(Math.round(learning / milliseconds))}`,
  ];
  show(`A blend solver that knows ${formatNumber(words.length)} words`, [
    ["Step", "Milliseconds", "Share of learning"],
    row("learning", learning),
    row("first answer", first),
    row(`median of the next ${formatNumber(later.length)}`, median(later)),
    row("slowest of them", Math.max(...later)),
  ]);
}

/** What each import adds to a web page, once it is bundled and minified. */
async function bundleSizes({ scratch }: Bench): Promise<void> {
  const exporting = (names: string, module: string): string =>
    `export { ${names} } from ${JSON.stringify(builtFile(module))};`;
  const withHints = (strategy: string): string =>
    exporting("createGame, createSolver", "src/game") + exporting(strategy, "strategies/index");
  const entries = [
    ["createGame", exporting("createGame", "src/game")],
    ["with hints from pattern", withHints("pattern")],
    ["with hints from blend", withHints("blend")],
    ...Array.from(BUNDLED_LISTS.keys(), (name) => [
      `the list ${name}`,
      exporting("default", `words/arrays/${name}`),
    ]),
  ];
  const rows = [["Imports", "Minified KB", "Gzipped KB"]];
  for (const [label, code] of entries) {
    const { output } = await build({
      input: scratch("entry.js", code),
      platform: "browser",
      output: { minify: true },
      write: false,
    });
    const bytes = Buffer.from(output[0].code);
    rows.push([label, ...[bytes, gzipSync(bytes)].map(({ length }) => (length / 1000).toFixed(1))]);
  }
  show("Bundles for a web page", rows);
}

export async function embed(bench: Bench): Promise<void> {
  await hints(bench);
  await bundleSizes(bench);
}
