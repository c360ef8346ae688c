import { randomInt } from "node:crypto";
import type { Command } from "@commander-js/extra-typings";
import { ConsoleDialogue, isAtTerminal } from "../play/console.js";
import { playAtTable } from "../play/game-table.js";
import { STYLES } from "../play/styles.js";
import { BANDS, type Band } from "../rate/rating.js";
import { colorsIf } from "../report/terminal.js";
import type { EvaluateOptions } from "../run/options.js";
import { checkSettings } from "../run/settings.js";
import { HangmanError } from "../system/errors.js";
import * as flags from "./flags.js";
import { catchInterrupts } from "./interrupt.js";
import { note, wantsColor } from "./output.js";

interface PlayFlags extends EvaluateOptions {
  readonly style: keyof typeof STYLES;
  readonly art: boolean;
  readonly word?: string[];
  readonly ask?: boolean;
  readonly evil?: boolean;
  readonly difficulty?: Band;
  readonly vs?: string;
}

function refuseConflicts(options: PlayFlags): void {
  const { ask, evil, word, difficulty, words, known } = options;
  const chooser = (["word", "evil", "difficulty", "length"] as const).find((flag) => options[flag]);
  if (ask && chooser) {
    throw new HangmanError(
      "BAD_OPTION",
      `--ask takes every secret from a person, so it does not go with --${chooser}. Drop one of them.`,
    );
  }
  if (evil && (word || difficulty)) {
    throw new HangmanError(
      "BAD_OPTION",
      `--evil commits to no word, so it does not go with --${word ? "word" : "difficulty"}. Drop one of them.`,
    );
  }
  if (words === "-" || known === "-") {
    throw new HangmanError(
      "BAD_OPTION",
      "play reads your guesses from standard input, so a list cannot come from there. Give its path.",
    );
  }
}

async function play(options: PlayFlags): Promise<void> {
  refuseConflicts(options);
  const { word: given = [], ask: asks = false, evil: isEvil = false, difficulty, vs } = options;
  const style = STYLES[options.style];
  // Scripts rely on the secrets that a seed gives through a pipe.
  const words = isAtTerminal() ? "everyday" : "common";
  const choices = checkSettings({
    words,
    lives: style.lives,
    seed: randomInt(2 ** 32),
    ...options,
  });
  if (given.length > 1 && !style.offersAnotherRound)
    note(`--style ${options.style} is one game, so only the first --word is played.`);
  if (given.length > 0 && (difficulty || choices.length))
    note(
      `--${difficulty ? "difficulty" : "length"} chooses only the secrets after those of --word.`,
    );
  const signal = catchInterrupts();
  const dialogue = new ConsoleDialogue(signal);
  const setting = {
    dialogue,
    style,
    colors: colorsIf(dialogue.isTerminal && wantsColor()),
    showsArt: options.art,
  };
  try {
    await playAtTable(
      { ...choices, given, asks, isEvil, difficulty, vs, signal, onNote: note },
      setting,
    );
  } finally {
    dialogue.close();
  }
  signal.throwIfAborted();
}

export function define(program: Command): void {
  const { Option } = flags.commander;
  flags
    .listCommand(program, "play")
    .description("guess the word yourself; type ? for a hint, or !word to name it")
    .addOption(
      new Option("--style <name>", "the dialogue")
        .choices(["classic", "counter"] as const)
        .default("classic" as const),
    )
    .option("--no-art", "leave the figure out")
    .option(
      "--word <word>",
      "a round's secret; repeat it for more rounds",
      (word: string, earlier?: string[]) => [...(earlier ?? []), word],
    )
    .addOption(
      new Option("--difficulty <band>", "only words that hangman rate puts in this band").choices(
        BANDS,
      ),
    )
    .option("--ask", "a second person types each secret, unseen")
    .option("--evil", "the knower commits to no word, and dodges your guesses")
    .option("--vs <strategy>", "let a bot play each word after you, and keep score")
    .option("--words <list>", "the secrets (default: everyday; through a pipe, common)")
    .addOption(flags.knownFlag("--words, and for hints at a terminal english too"))
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag("7 for classic, 6 for counter"))
    .addOption(flags.seedFlag("a new one each time"))
    .addOption(flags.wordGuessesFlag())
    .addOption(flags.timeoutFlag())
    .addOption(flags.startTimeoutFlag())
    .addOption(flags.memoryFlag())
    .action(play);
}
