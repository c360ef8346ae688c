// A flag has the same name and meaning in every command, so each is defined once, here.
import type * as Commander from "@commander-js/extra-typings";
import { DEFAULTS } from "../game/rules.js";
import { REPORT_FORMATS } from "../report/formats.js";
import type { GameOptions } from "../run/user-options.js";
import { loadNow } from "../system/package.js";
import { LIST_FORMATS } from "../words/read-options.js";
import type { ReportFlags } from "./reporting.js";

export const commander: typeof Commander = loadNow("commander");
const { Option, InvalidArgumentError } = commander;

type StrategyFlags = Pick<
  GameOptions,
  "wordGuesses" | "timeout" | "startTimeout" | "memory" | "python" | "allowFallback" | "quiet"
>;

/** Ranges are checked by the library, which names the flag and what it takes. */
export function number(text: string): number {
  if (/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

// Commander infers each flag's type from its usage text. On a generic command that takes a cast.
const numberFlag = <Usage extends string>(usage: Usage, description: string) =>
  new Option(usage, description).argParser(number);

export const wordsFlag = () =>
  new Option(
    "--words <list>",
    "the secret words: english, common, everyday, a path, or - for standard input",
  ).default(String(DEFAULTS.words));
export const wordFlag = (description: string) =>
  new Option("--word <word>", description).argParser((word: string, earlier?: string[]) => [
    ...(earlier ?? []),
    word,
  ]);
export const categoryFlag = () =>
  new Option("--category <name>", "only the words of this category in --words");
export const clueFlag = () =>
  new Option("--clue <column>", "the column or field of --words that holds each word's clue");
export const knownFlag = (usual = "the same as --words") =>
  new Option("--known <list>", `the words that strategies may learn from (default: ${usual})`);
export const holdoutFlag = () =>
  numberFlag(
    "--holdout <share>",
    "play this share of --words, chosen by --seed; strategies learn only the rest",
  );
export const holdoutByFlag = () =>
  new Option(
    "--holdout-by <unit>",
    "hold out single words, or whole families such as walk, walks and walking (default: word)",
  ).choices(["word", "family"] as const);
export const weightsFlag = () =>
  new Option(
    "--weights <list>",
    "a list of words with counts, which say how often people use them",
  );
export const weightColumnFlag = () =>
  new Option("--weight-column <name or n>", "the column of --weights that holds the counts");
export const lengthFlag = () => new Option("--length <n or n-m>", "only secrets of this length");
export const livesFlag = (usual: string | number = DEFAULTS.lives) =>
  numberFlag("--lives <n>", `how many misses lose a game, 1 to 255 (default: ${usual})`);
export const seedFlag = (usual: string | number = DEFAULTS.seed) =>
  numberFlag("--seed <n>", `the seed for every random choice (default: ${usual})`);
export const threadsFlag = () =>
  numberFlag("--threads <n>", "the most threads to play on (default: the cores available)");
export const formatFlag = <const Formats extends readonly string[]>(formats: Formats) =>
  new Option("--format <name>", `how to print the result (default: ${formats[0]})`).choices(
    formats,
  );
/** `program.ts` acts on it, before the command begins. */
export const outputFlag = () =>
  new Option("--output <file>", "write the result to this file, as UTF-8, instead of printing it");

/** Adds the flags of every command that runs a strategy. */
export function withStrategyFlags<Args extends unknown[], Flags extends Commander.OptionValues>(
  command: Commander.Command<Args, Flags>,
) {
  return command
    .option("--word-guesses", "let strategies guess the whole word")
    .option(
      "--timeout <seconds>",
      `time limit for each guess of a module, a bot or llm (default: ${DEFAULTS.timeout}; for llm, 600)`,
      number,
    )
    .option(
      "--start-timeout <seconds>",
      `time limit for a strategy to start and make its first guess (default: ${DEFAULTS.startTimeout}, or 6 times --timeout)`,
      number,
    )
    .option(
      "--memory <MB>",
      `heap limit for each thread of a JavaScript or TypeScript strategy (default: ${DEFAULTS.memory})`,
      number,
    )
    .option(
      "--python <path>",
      "the Python interpreter (default: the active virtual environment's, or else the first on the path)",
    )
    .option(
      "--allow-fallback",
      "score a Python solver that lacks a package or file, or has code that cannot run",
    )
    .option("--quiet", "do not show what strategies print") as unknown as Commander.Command<
    Args,
    Flags & StrategyFlags
  >;
}

/** Adds the flags of the commands that print a report. */
export function withReportFlags<Args extends unknown[], Flags extends Commander.OptionValues>(
  command: Commander.Command<Args, Flags>,
) {
  return command
    .addOption(formatFlag(REPORT_FORMATS))
    .addOption(outputFlag())
    .option("--per-game", "print a CSV row for each game instead of the report")
    .option("--details", "print the full report, not the one-screen summary")
    .option("--baseline <name>", "compare every strategy with this one, not all pairs")
    .option(
      "--fail-if-worse",
      "exit 1 if a strategy is detectably worse than --baseline (by default, the first strategy)",
    ) as unknown as Commander.Command<Args, Flags & ReportFlags>;
}

/** A subcommand with the flags that say how a list's file is laid out, under a heading of their own. */
export function listFileCommand(program: Commander.Command, name: string) {
  return program
    .command(name)
    .optionsGroup("Reading lists:")
    .option("--column <name or n>", "the column or key that holds the words, or all")
    .addOption(
      new Option("--header <answer>", "whether the first row holds headings").choices([
        "yes",
        "no",
      ] as const),
    )
    .option("--sheet <name or n>", "the sheet of a workbook (default: the first visible one)")
    .addOption(
      new Option("--list-format <name>", "the list's format, if it is detected wrongly").choices(
        LIST_FORMATS,
      ),
    )
    .option("--encoding <name>", "the lists' encoding, such as windows-1252 (default: UTF-8)");
}

/** A subcommand that reads word lists, with all the flags for that. */
export function listCommand(program: Commander.Command, name: string) {
  return listFileCommand(program, name)
    .option("--category-column <name or n>", "the column or field that holds each word's category")
    .option("--match <regex>", "keep only the entries that match, as they are written in the list")
    .option("--locale <tag>", "the language whose letters apply, such as es, el or ko")
    .option("--fold-accents", "ignore accents, so that é counts as e")
    .optionsGroup("Options:");
}
