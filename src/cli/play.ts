import { randomInt } from "node:crypto";
import type { Command } from "@commander-js/extra-typings";
import { ConsoleDialogue } from "../play/console.js";
import { playSession } from "../play/session.js";
import { STYLES } from "../play/styles.js";
import { BANDS, type Band } from "../rate/rating.js";
import { colorsIf } from "../report/terminal.js";
import { checkSettings } from "../run/checked-settings.js";
import type { EvaluateOptions } from "../run/user-options.js";
import { badOption } from "../system/errors.js";
import * as flags from "./flags.js";
import { ADVANCED } from "./help.js";
import type { Io } from "./io.js";

interface PlayFlags extends EvaluateOptions {
  readonly style: keyof typeof STYLES;
  readonly art: boolean;
  readonly word?: string[];
  readonly ask?: boolean;
  readonly evil?: boolean;
  readonly difficulty?: Band;
  readonly vs?: string;
}

function conflictIn(options: PlayFlags): string | undefined {
  const { ask, evil, word, difficulty, words, known } = options;
  const chooser = (["word", "evil", "difficulty", "length"] as const).find((flag) => options[flag]);
  if (ask && chooser)
    return `--ask takes every secret from a person, so it does not go with --${chooser}. Drop one of them.`;
  if (evil && (word || difficulty))
    return `--evil keeps changing its word, so it does not go with --${word ? "word" : "difficulty"}. Drop one of them.`;
  if (words === "-" || known === "-")
    return "play reads your guesses from standard input, so a list cannot come from there. Give its path.";
  return undefined;
}

async function play(io: Io, options: PlayFlags): Promise<void> {
  const conflict = conflictIn(options);
  if (conflict) throw badOption(conflict);
  const { word: given = [], ask: asks = false, evil: isEvil = false, difficulty, vs } = options;
  const style = STYLES[options.style];
  const settings = checkSettings({
    words: "everyday",
    lives: style.lives,
    seed: randomInt(2 ** 32),
    ...options,
    ...io.listeners(),
  });
  if (given.length > 1 && !style.offersAnotherRound)
    io.note(`--style ${options.style} is one game, so only the first --word is played.`);
  if (given.length > 0 && (difficulty || settings.length))
    io.note(
      `--${difficulty ? "difficulty" : "length"} does not apply to --word, but only to the rounds after those words.`,
    );
  const dialogue = new ConsoleDialogue(io.environment, settings.signal);
  const colors = colorsIf(dialogue.isTerminal && io.wantsColor);
  const screen = { dialogue, style, colors, showsArt: options.art };
  try {
    await playSession({ ...settings, given, asks, isEvil, difficulty, vs }, screen);
  } finally {
    dialogue.close();
  }
  settings.signal.throwIfAborted();
}

export function define(program: Command, io: Io): void {
  const { Option } = flags.commander;
  const command = flags
    .listCommand(program, "play")
    .description("guess the word yourself; type ? for a hint, or !word to name it")
    .addOption(
      new Option("--style <name>", "the game's wording and layout")
        .choices(["classic", "counter"] as const)
        .default("classic" as const),
    )
    .option("--no-art", "do not draw the gallows")
    .option(
      "--word <word>",
      "the secret word; repeat the flag for more rounds",
      (word: string, earlier?: string[]) => [...(earlier ?? []), word],
    )
    .addOption(
      new Option(
        "--difficulty <band>",
        "only words of this difficulty, as hangman rate judges it",
      ).choices(BANDS),
    )
    .option("--ask", "a second person types each secret word, which is not shown")
    .option("--evil", "the program keeps changing its word to dodge your guesses")
    .option("--vs <strategy>", "let a bot play each word after you, and keep score")
    .option("--words <list>", "the list that the words come from (default: everyday)")
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag("7 for classic, 6 for counter"))
    .addOption(flags.seedFlag("a new one each time"))
    .optionsGroup(ADVANCED)
    .addOption(flags.knownFlag("--words; hints also use english"));
  flags.withStrategyFlags(command).action((options) => play(io, options));
}
