import { execFileSync } from "node:child_process";
import { performance } from "node:perf_hooks";
import { createAnalyzer } from "../src/game.js";
import { formatNumber, formatPercent } from "../src/system/text.js";
import { openingOf } from "../src/words/spelling.js";
import { type Bench, commandSeconds, inTurns, MAIN, show, times } from "./measure.js";
import { releaseCli } from "./release.js";

/** The last release without `createAnalyzer`. */
const RELEASE = "09ef5d8";

/** A pattern of blanks for each length that the list has, the shortest first. */
const openingsOf = (words: readonly string[]): string[] =>
  [...new Set(words.map(openingOf))].filter((opening) => /^_+$/.test(opening)).sort();

async function winChances({ list, words }: Bench): Promise<void> {
  const openings = openingsOf(words);
  const commands = [
    ["bench", "lookahead"],
    ...openings.map((opening) => ["solve", opening, "--lives", "6"]),
  ];
  const [whole, ...each] = await inTurns(
    3,
    commands.map((args) => (): number => commandSeconds([...args, "--words", list])),
  );
  show(`solve --lives 6 on each opening; bench lookahead takes ${whole.toFixed(2)} seconds`, [
    ["Length", "Seconds", "/ bench lookahead"],
    ...each.map((seconds, at) => [
      String(openings[at].length),
      seconds.toFixed(2),
      times(seconds / whole),
    ]),
  ]);
}

function secondsOf(cli: string, args: readonly string[], input = ""): number {
  const start = performance.now();
  execFileSync(process.execPath, [cli, ...args], { input, stdio: ["pipe", "ignore", "ignore"] });
  return (performance.now() - start) / 1000;
}

async function againstRelease({ list }: Bench): Promise<void> {
  const hints = (word: string, guesses: string): [string[], string] => [
    ["play", "--style", "counter", "--word", word],
    Array.from(guesses, (letter) => `?\n${letter}\n`).join(""),
  ];
  const commands: Record<string, [args: string[], input?: string]> = {
    "solve, an opening": [["solve", "________"]],
    "solve, a few words": [["solve", "_a__man", "--missed", "eio"]],
    "solve, no known word": [["solve", "unfrobbi_g"]],
    "solve, no known word, as JSON": [["solve", "unfrobbi_g", "--format", "json"]],
    "hints, a known word": hints("question", "eisntouq"),
    "hints, a phrase": hints("ice cream", "eacrmi"),
    lookahead: [["bench", "lookahead", "--threads", "1"]],
    "optimal, length 3": [["bench", "optimal", "--threads", "1", "--length", "3"]],
    "optimal, length 9": [["bench", "optimal", "--threads", "1", "--length", "9"]],
  };
  const programs = [releaseCli(RELEASE), MAIN];
  const rows = [["Command", `Seconds in ${RELEASE}`, "Seconds now", "Ratio"]];
  for (const [label, [args, input]] of Object.entries(commands)) {
    const [before, now] = await inTurns(
      args[0] === "bench" ? 3 : 9,
      programs.map((cli) => (): number => secondsOf(cli, [...args, "--words", list], input)),
    );
    rows.push([label, before.toFixed(2), now.toFixed(2), times(now / before)]);
  }
  show("Whole commands, against the release before createAnalyzer", rows);
}

export async function analysis(bench: Bench): Promise<void> {
  await winChances(bench);
  await againstRelease(bench);
}

/** The leaderboard's table of the best first letters. It prints each row once that is proved. */
export async function openings({ words }: Bench): Promise<void> {
  const { analyze } = createAnalyzer({ known: words });
  console.log("\n| Length | Words | Commonest letter | Best first letter | Wins | Win rate |");
  console.log("|---|---|---|---|---|---|");
  for (const pattern of openingsOf(words)) {
    const { candidates, best, letters } = analyze({ pattern }, { exact: true });
    const rate = letters.find(({ letter }) => letter === best)?.winChance ?? 0;
    const cells = [
      pattern.length,
      formatNumber(candidates),
      letters[0].letter,
      best,
      formatNumber(Math.round(rate * candidates)),
      formatPercent(rate, 2),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
