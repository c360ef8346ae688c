// A flag has the same name and meaning in every command, so each is defined once, here.
import type * as Commander from "@commander-js/extra-typings";
import { DEFAULTS } from "../game/rules.js";
import { loadNow } from "../system/package.js";
import { LIST_FORMATS, type Reading } from "../words/read-options.js";

export const commander: typeof Commander = loadNow("commander");
const { Option, InvalidArgumentError } = commander;

/** Commander reads a flag's name and type from its usage text. */
type Flag<
  Usage extends string,
  Parsed = undefined,
  Default = undefined,
  Choices = undefined,
> = Commander.Option<Usage, undefined, Default, Parsed, false, Choices>;

type ListFlags = Pick<Reading, "column" | "listFormat" | "encoding" | "match" | "locale"> & {
  foldAccents?: true;
};

/** Ranges are checked by the library, which names the flag and what it takes. */
export function number(text: string): number {
  if (/^\s*[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?\s*$/i.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number.");
}

export const wordsFlag = (): Flag<"--words <list>", undefined, string> =>
  new Option(
    "--words <list>",
    "the secrets: english, common, everyday, a path, or - for standard input",
  ).default(String(DEFAULTS.words));
export const knownFlag = (usual = "the same as --words"): Flag<"--known <list>"> =>
  new Option("--known <list>", `the words that guessers know (default: ${usual})`);
export const holdoutFlag = (): Flag<"--holdout <share>", number> =>
  new Option(
    "--holdout <share>",
    "play a seeded share of --words; only the rest is known",
  ).argParser(number);
export const lengthFlag = (): Flag<"--length <n or n-m>"> =>
  new Option("--length <n or n-m>", "only secrets of this length");
export const livesFlag = (usual: string | number = DEFAULTS.lives): Flag<"--lives <n>", number> =>
  new Option("--lives <n>", `the miss that loses, 1 to 255 (default: ${usual})`).argParser(number);
export const seedFlag = (usual: string | number = DEFAULTS.seed): Flag<"--seed <n>", number> =>
  new Option("--seed <n>", `fixes everything that is random (default: ${usual})`).argParser(number);
export const threadsFlag = (): Flag<"--threads <n>", number> =>
  new Option(
    "--threads <n>",
    "the most threads to play on (default: the cores available)",
  ).argParser(number);
export const timeoutFlag = (): Flag<"--timeout <seconds>", number> =>
  new Option(
    "--timeout <seconds>",
    `for each guess of a strategy that is not built in (default: ${DEFAULTS.timeout})`,
  ).argParser(number);
export const startTimeoutFlag = (): Flag<"--start-timeout <seconds>", number> =>
  new Option(
    "--start-timeout <seconds>",
    `for a strategy's start and first guess together (default: ${DEFAULTS.startTimeout}, or 6 times --timeout)`,
  ).argParser(number);
export const wordGuessesFlag = (): Flag<"--word-guesses"> =>
  new Option("--word-guesses", "let strategies name the whole word");
export const memoryFlag = (): Flag<"--memory <MB>", number> =>
  new Option(
    "--memory <MB>",
    `heap for each worker of a strategy module (default: ${DEFAULTS.memory})`,
  ).argParser(number);
export const formatFlag = <const Formats extends readonly string[]>(
  formats: Formats,
): Flag<"--format <name>", undefined, undefined, Formats[number]> =>
  new Option("--format <name>", `how to print the result (default: ${formats[0]})`).choices(
    formats,
  );
export const perGameFlag = (): Flag<"--per-game"> =>
  new Option("--per-game", "print a CSV row for each game instead");
export const detailsFlag = (): Flag<"--details"> =>
  new Option("--details", "print the table in full, not in one screen");
export const baselineFlag = (): Flag<"--baseline <name>"> =>
  new Option("--baseline <name>", "compare every strategy with this one, not all pairs");
export const failIfWorseFlag = (): Flag<"--fail-if-worse"> =>
  new Option(
    "--fail-if-worse",
    "exit 1 if a strategy is detectably worse than --baseline, or else than the first",
  );

/** A subcommand that reads word lists, with the flags for that under a heading of their own. */
export function listCommand(
  program: Commander.Command,
  name: string,
): Commander.Command<[], ListFlags> {
  return program
    .command(name)
    .optionsGroup("Reading lists:")
    .option("--column <name or n>", "the column or key that holds the words, or all")
    .addOption(
      new Option("--list-format <name>", "the list's shape, if the guess is wrong").choices(
        LIST_FORMATS,
      ),
    )
    .option("--encoding <name>", "the lists' encoding, such as windows-1251, if the guess is wrong")
    .option("--match <regex>", "keep only the entries that match as written")
    .option("--locale <tag>", "the language whose letters apply, such as es, el or ko")
    .option("--fold-accents", "play é as e")
    .optionsGroup("Options:");
}
