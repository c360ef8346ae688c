// The two ways to show a game in which the program guesses.
import { SCREEN_WIDTH } from "../../report/terminal.js";
import { pluralize, printable } from "../../system/text.js";
import type { Board, ShownGame } from "../board/layout.js";
import { isEnter, type Screen } from "../board/screen.js";
import type { Appearance } from "../frontend.js";
import type { Dialogue } from "../lines/console.js";
import { spacedWord } from "../spaced-word.js";

export interface ReverseScreen {
  /** Shows a position, and how many known words fit it. */
  show(game: ShownGame, fitting: number): void;
  /** Says something that holds until the position changes. */
  announce(line: string): void;
  say(lines: readonly string[]): void;
  /** Says what the program is busy with, until something else is shown. */
  showWait(activity: string): void;
  /** `keys` are the usual answers, each with its meaning. It rejects if the player leaves. */
  ask(prompt: string, keys: Board["keys"]): Promise<string>;
  offerAnother(hasPersonWon: boolean): Promise<boolean>;
  close(): void;
}

const fittingLine = (fitting: number): string =>
  `${pluralize(fitting, "known word still fits", "known words still fit")}.`;

/** One game, in lines of text. */
export function lineScreen(dialogue: Dialogue, { colors }: Appearance): ReverseScreen {
  const explained = new Set<Board["keys"]>();
  return {
    show({ display, livesLeft, status }, fitting) {
      if (status !== "playing") return;
      const lives = `I have ${pluralize(livesLeft, "life", "lives")} left.`;
      dialogue.say(
        dialogue.isTerminal
          ? [
              "",
              ...spacedWord(display, SCREEN_WIDTH, colors, true),
              `${lives} ${fittingLine(fitting)}`,
            ]
          : [`Word: ${printable(display)}`, lives],
      );
    },
    announce: (line) => dialogue.say([line]),
    say: (lines) => dialogue.say(lines),
    showWait: (activity) => dialogue.showWait(activity),
    async ask(prompt, keys) {
      const help = Object.entries(keys).map(([key, meaning]) => `${key}: ${meaning}`);
      if (dialogue.isTerminal && !explained.has(keys)) dialogue.say([`(${help.join("; ")})`]);
      explained.add(keys);
      return (await dialogue.ask(prompt)).trim();
    },
    offerAnother: async () => false,
    close: () => dialogue.close(),
  };
}

/** Any number of games, on the board. */
export class BoardScreen implements ReverseScreen {
  #game: ShownGame | undefined;
  /** What was said since the last answer. */
  #said: readonly string[] = [];
  /** What goes with the position, and so stays when an answer is refused. */
  #standing: readonly string[] = [];
  readonly #wins = { person: 0, program: 0 };

  constructor(private readonly screen: Screen) {}

  show(game: ShownGame, fitting: number): void {
    this.#game = { ...game, showsPlaces: game.status === "playing" };
    this.#standing = game.status === "won" ? [] : [fittingLine(fitting)];
    this.#said = [];
  }

  announce(line: string): void {
    this.#standing = [...this.#standing, this.screen.appearance.colors.bold(line)];
  }

  say(lines: readonly string[]): void {
    this.#said = lines;
  }

  showWait(activity: string): void {
    this.screen.showWait(this.#board(), activity);
  }

  async ask(prompt: string, keys: Board["keys"]): Promise<string> {
    const labelled = Object.entries({ ...keys, Esc: "leave" }).map(([key, meaning]) => [
      `${key}:`,
      meaning,
    ]);
    const line = await this.screen.askLine(
      { ...this.#board(), keys: Object.fromEntries(labelled) },
      prompt,
    );
    this.#said = [];
    return line;
  }

  async offerAnother(hasPersonWon: boolean): Promise<boolean> {
    this.#wins[hasPersonWon ? "person" : "program"]++;
    const board = { ...this.#board(), keys: { Enter: "play again", Esc: "leave" } };
    while (!isEnter(await this.screen.askKey(board)));
    this.#game = undefined;
    this.#standing = this.#said = [];
    return true;
  }

  close(): void {
    const { person, program } = this.#wins;
    this.screen.close(person + program > 0 ? [`You won ${person}, and I won ${program}.`] : []);
  }

  #board(): Omit<Board, "keys"> {
    const { person, program } = this.#wins;
    return {
      score: `You ${person}, me ${program}`,
      game: this.#game,
      messages: [...this.#standing, ...this.#said],
    };
  }
}
