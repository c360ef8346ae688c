// What every command's --help has in common: examples first, then its flags in groups.
import type { CommandUnknownOpts } from "@commander-js/extra-typings";
import { commander } from "./flags.js";

export const OWN_LISTS = "For your own lists:";
export const RIVAL = "For the bot of --vs:";

const EXAMPLES: Record<string, readonly string[]> = {
  hangman: ["bench", "play", "bench --help"],
  bench: [
    "bench pattern entropy --length 4-6",
    "bench ./mine.ts ngram --holdout 0.1 --games 2000",
    "bench ./mine.ts:depth={1..5} --out sweep.jsonl",
  ],
  compare: [
    "compare old.jsonl new.jsonl --fail-if-worse",
    "compare part*.jsonl --format html --output report.html",
  ],
  review: ["review run.jsonl", "review run.jsonl --known words.txt --format json"],
  split: [
    "split english --holdout 0.1 --train train.txt --test test.txt",
    "split words.txt --holdout 0.1 --holdout-by family --train a.txt --test b.txt",
  ],
  play: ["play", "play --reverse", "play --words my-words.csv --category animals"],
  page: [
    "page --output hangman.html",
    'page --words my-words.csv --title "Unit 3" --output unit-3.html',
  ],
  watch: ["watch frequency --word jazz", "watch ./mine.py --word toad --words common"],
  init: ["init mine.py", "init mine.ts", "init Mine.java"],
  check: ["check ./mine.py", "check submissions/* --timeout 2"],
  solve: ["solve _a__man --missed eio", "solve t_a_ --known common --all"],
  rate: ["rate jazz quiz", "rate my-words.txt", "rate my-words.csv --column word --format csv"],
  words: ["words", "words my-words.csv --column 2"],
  strategies: ["strategies", "strategies | grep Options"],
};

export const COMMANDS = Object.keys(EXAMPLES).slice(1);

/** The headings in their order, each with the flags that it takes from `Options:`. */
const GROUPS: Record<string, readonly string[]> = {
  "Options:": [],
  "Words:": [
    "words",
    "known",
    "holdout",
    "holdout-by",
    "weights",
    "weight-column",
    "length",
    "games",
    "difficulty",
  ],
  "Rules:": ["lives", "seed", "trials", "word-guesses"],
  "Report:": ["format", "output", "details", "per-game", "baseline", "fail-if-worse"],
  "Saving:": [],
  "Running strategies:": [
    "threads",
    "concurrency",
    "timeout",
    "start-timeout",
    "memory",
    "python",
    "allow-fallback",
    "quiet",
  ],
  "Reading lists:": [],
  [RIVAL]: [],
  [OWN_LISTS]: [],
};

const HEADINGS = Object.keys(GROUPS);

export function arrangeHelp(command: CommandUnknownOpts): void {
  const examples = EXAMPLES[command.name()].map((example) => `  hangman ${example}\n`);
  command.addHelpText("before", `Examples:\n${examples.join("")}`);
  // A command that names a heading for all its further flags needs no others.
  const isGrouped = command.options.some(({ helpGroupHeading }) => helpGroupHeading === OWN_LISTS);
  for (const option of command.options) {
    const heading = HEADINGS.find((each) => GROUPS[each].includes(option.name()));
    if (!isGrouped && heading) option.helpGroup(heading);
    if (isGrouped && option.helpGroupHeading === "Reading lists:") option.helpGroup(OWN_LISTS);
  }
  command.configureHelp({
    groupItems(...items) {
      const groups = [...new commander.Help().groupItems(...items)];
      return new Map(groups.sort(([a], [b]) => HEADINGS.indexOf(a) - HEADINGS.indexOf(b)));
    },
  });
}
