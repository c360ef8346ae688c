import { randomInt } from "node:crypto";
import type { Command } from "@commander-js/extra-typings";
import { DEFAULTS } from "../game/rules.js";
import { BoardFrontend } from "../play/board/frontend.js";
import { Screen } from "../play/board/screen.js";
import { Terminal } from "../play/board/terminal.js";
import { type Appearance, PlayerLeft } from "../play/frontend.js";
import { ConsoleDialogue } from "../play/lines/console.js";
import { LineFrontend } from "../play/lines/frontend.js";
import { STYLES } from "../play/lines/styles.js";
import { BoardScreen, lineScreen } from "../play/reverse/screens.js";
import { playReverse } from "../play/reverse/session.js";
import { type PlaySettings, playSession } from "../play/session.js";
import { BANDS, type Band } from "../rate/rating.js";
import { colorsIf } from "../report/terminal.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import type { EvaluateOptions } from "../run/user-options.js";
import { badOption } from "../system/errors.js";
import * as flags from "./flags.js";
import { OWN_LISTS, RIVAL } from "./help.js";
import type { Io } from "./io.js";

type StyleName = "board" | keyof typeof STYLES;

interface PlayFlags extends EvaluateOptions {
  readonly style?: StyleName;
  readonly art: boolean;
  readonly word?: string[];
  readonly ask?: boolean;
  readonly evil?: boolean;
  readonly reverse?: boolean;
  readonly difficulty?: Band;
  readonly category?: string;
  readonly clue?: string;
  readonly vs?: string;
}

/** A flag, why it rules out others, and those others. */
const CONFLICTS = [
  [
    "reverse",
    "leaves the word to you",
    ["word", "ask", "evil", "difficulty", "length", "category", "clue"],
  ],
  [
    "ask",
    "takes every secret from a person",
    ["word", "evil", "difficulty", "length", "category", "clue"],
  ],
  ["evil", "keeps changing its word", ["word", "difficulty", "clue"]],
] as const;

function checkFlags(options: PlayFlags): void {
  for (const [flag, reason, others] of CONFLICTS) {
    const other = others.find((name) => options[name] !== undefined);
    if (options[flag] && other)
      throw badOption(`--${flag} ${reason}, so it does not go with --${other}. Drop one of them.`);
  }
  if ([options.words, options.known, options.weights].includes("-"))
    throw badOption(
      "play reads your guesses from standard input, so a list cannot come from there. Give its path.",
    );
}

function chooseStyle(io: Io, asked: StyleName | undefined): StyleName {
  const { stdin, stdout } = io.environment;
  if (asked && asked !== "board") return asked;
  if (stdin().isTTY && stdout.isTTY && process.env.TERM !== "dumb") return "board";
  if (asked) io.note("The board needs a terminal that can redraw, so this is the classic style.");
  return "classic";
}

/** Where the game is shown. While the board fills the terminal, notes wait, and Esc stops any work. */
function openDisplay(
  io: Io,
  style: StyleName,
  appearance: Appearance,
): { display: Screen | ConsoleDialogue; listeners: ReturnType<Io["listeners"]> } {
  const listeners = io.listeners();
  if (style !== "board")
    return { display: new ConsoleDialogue(io.environment, listeners.signal), listeners };
  const terminal = new Terminal(io.environment, listeners.signal);
  return {
    display: new Screen(terminal, appearance),
    listeners: {
      signal: terminal.signal,
      onNote: terminal.deferred(io.note),
      onOutput: terminal.deferred(io.tell),
    },
  };
}

function noteUnusedFlags(
  { word = [], difficulty, length }: PlayFlags,
  style: StyleName,
  io: Io,
): void {
  if (word.length > 1 && style === "counter")
    io.note("--style counter is one game, so only the first --word is played.");
  if (word.length > 0 && (difficulty || length))
    io.note(
      `--${difficulty ? "difficulty" : "length"} does not apply to --word, but only to the rounds after those words.`,
    );
}

function playSettings(
  settings: Settings,
  options: PlayFlags,
  showsAllDetails: boolean,
): PlaySettings {
  const {
    word: given = [],
    ask: asks = false,
    evil: isEvil = false,
    difficulty,
    vs,
    category,
    clue,
  } = options;
  const reading = { ...settings.reading, details: { clue } };
  return { ...settings, reading, given, asks, isEvil, difficulty, vs, category, showsAllDetails };
}

/** Runs a game to its end. Leaving it is no error, though an interrupt is. */
async function untilOver(
  game: Promise<void>,
  ui: { close(): void },
  signal: AbortSignal,
): Promise<void> {
  try {
    await game;
    signal.throwIfAborted();
  } catch (thrown) {
    const cause = thrown instanceof PlayerLeft && signal.aborted ? signal.reason : thrown;
    if (!(cause instanceof PlayerLeft)) throw cause;
  } finally {
    ui.close();
  }
}

async function play(io: Io, options: PlayFlags): Promise<void> {
  checkFlags(options);
  const styleName = chooseStyle(io, options.style);
  const style = STYLES[styleName === "board" ? "classic" : styleName];
  const colors = colorsIf(io.environment.stdin().isTTY && io.wantsColor);
  const appearance = { colors, showsArt: options.art };
  const defaults = options.reverse ? DEFAULTS : { words: "everyday", lives: style.lives };
  const { display, listeners } = openDisplay(io, styleName, appearance);
  const settings = checkSettings({
    words: defaults.words,
    lives: defaults.lives,
    seed: randomInt(2 ** 32),
    ...options,
    ...listeners,
    threads: 1,
  });
  noteUnusedFlags(options, styleName, io);
  const isBoard = display instanceof Screen;
  if (options.reverse) {
    const screen = isBoard ? new BoardScreen(display) : lineScreen(display, appearance);
    return untilOver(playReverse(settings, options.vs ?? "blend", screen), screen, settings.signal);
  }
  const frontend = isBoard
    ? new BoardFrontend(display)
    : new LineFrontend(display, style, appearance);
  return untilOver(
    playSession(playSettings(settings, options, isBoard), frontend),
    frontend,
    settings.signal,
  );
}

export function define(program: Command, io: Io): void {
  const { Option } = flags.commander;
  const command = flags
    .listCommand(program, "play")
    .description("play Hangman yourself, or have the program guess your word")
    .addOption(
      new Option(
        "--style <name>",
        "the game's layout (default: board, or classic through a pipe)",
      ).choices(["board", "classic", "counter"] as const),
    )
    .option("--reverse", "you think of a word, and the program guesses it")
    .option("--no-art", "do not draw the gallows")
    .addOption(flags.wordFlag("the secret word; repeat the flag for more rounds"))
    .addOption(
      new Option(
        "--difficulty <band>",
        "only words that are this hard for a solver, for which long words are easy; for a child, use --length 4-5 --lives 10, or your own --words",
      ).choices(BANDS),
    )
    .option("--ask", "a second person types each secret word, which is not shown")
    .option("--evil", "the program keeps changing its word to dodge your guesses")
    .option(
      "--vs <strategy>",
      "let a bot play each word after you; with --reverse, the guesser (default: blend)",
    )
    .option(
      "--words <list>",
      "the list that the words come from (default: everyday, or english for --reverse)",
    )
    .addOption(flags.categoryFlag())
    .addOption(flags.lengthFlag())
    .addOption(flags.livesFlag("7, or 6 for counter and --reverse"))
    .addOption(flags.seedFlag("a new one each time"))
    .optionsGroup(OWN_LISTS)
    .addOption(flags.clueFlag())
    .addOption(flags.knownFlag("--words; for an English list, hints also use english"))
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag())
    .optionsGroup(RIVAL);
  flags.withStrategyFlags(command).action((options) => play(io, options));
}
