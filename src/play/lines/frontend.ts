import { missesOf } from "../../embed/game.js";
import { compareText, pluralize, printable } from "../../system/text.js";
import type { Appearance, Frontend } from "../frontend.js";
import { drawGallows } from "../gallows.js";
import type { Round } from "../round.js";
import type { Dialogue } from "./console.js";
import { askForGuess, HOW_TO_PLAY } from "./human.js";
import { INDENT, type ScreenParts, type Style } from "./styles.js";

/** Also accepts "yes", or the y key, in Greek, Hebrew and Korean keyboard layouts. */
const YES = /^\s*([yυטㅛ네예응]|να[ιί]|כן)/i;

function triedLine({ game, context }: Round, { colors }: Appearance): string {
  const { guessed, missed, missedWords, livesLeft } = game;
  const { writtenForms } = context;
  const tried = [
    ...Array.from(guessed)
      .sort(compareText)
      .map((letter) =>
        colors[missed.includes(letter) ? "red" : "green"](writtenForms.show(letter)),
      ),
    ...missedWords.map((word) => colors.red(`!${writtenForms.show(word)}`)),
  ];
  const lives = colors.dim(`(${pluralize(livesLeft, "life", "lives")} left)`);
  return `Tried: ${tried.join(" ") || "nothing yet"} ${lives}`;
}

function scoreLines(
  { context: { score, rival }, rivalLines }: Round,
  isTerminal: boolean,
): string[] {
  const { played, wins, rivalWins } = score;
  if (!rival) return isTerminal && played > 1 ? [`You have won ${wins} of ${played} rounds.`] : [];
  const totals = `you ${wins}, ${printable(rival.name)} ${rivalWins}`;
  return ["", ...rivalLines, `Score after ${pluralize(played, "round")}: ${totals}.`];
}

/** Plays in lines of text, in the classic or the counter style. */
export class LineFrontend implements Frontend {
  #unfinished: Round | undefined;

  constructor(
    private readonly dialogue: Dialogue,
    private readonly style: Style,
    private readonly appearance: Appearance,
  ) {}

  askSecret(problem?: string): Promise<string> {
    if (problem) this.dialogue.say([problem]);
    return this.dialogue.askUnseen("Type a secret word (it will not show): ");
  }

  showWait(activity: string): void {
    this.dialogue.showWait(activity);
  }

  startRound(round: Round): void {
    const { dialogue } = this;
    const { category, clue } = round;
    this.#unfinished = round;
    if (dialogue.isTerminal && round.context.score.played === 0) dialogue.say([HOW_TO_PLAY, ""]);
    this.#show("greeting", round);
    if (category) dialogue.say([`Category: ${printable(category)}`]);
    if (clue) dialogue.say([`Clue: ${printable(clue)}`]);
  }

  askGuess(round: Round): Promise<string> {
    this.#show("board", round);
    return askForGuess(this.dialogue, this.style.prompt, round.guessing, () =>
      round.context.coach.hint(round),
    );
  }

  showAnswer(round: Round): void {
    this.#show("feedback", round);
  }

  endRound(round: Round): void {
    this.#unfinished = undefined;
    this.#show("ending", round);
    if (!this.dialogue.isTerminal) return;
    this.dialogue.say([
      ...round.dodgeLines,
      ...(round.context.coach.review(round)?.sentences ?? []),
    ]);
  }

  async offerAnother(round: Round): Promise<boolean> {
    const { dialogue, style } = this;
    dialogue.say(scoreLines(round, dialogue.isTerminal));
    if (!style.offersAnotherRound) return false;
    dialogue.say([""]);
    const isYes = YES.test(await dialogue.ask(dialogue.isTerminal ? "Again? (y/n) " : "Again? "));
    if (!isYes) dialogue.say([""]);
    return isYes;
  }

  showOutOfWords(): void {
    this.dialogue.say(["That was my last word. Thanks for playing!"]);
  }

  close(): void {
    if (this.#unfinished) this.dialogue.say([`The word was "${this.#unfinished.word}"`]);
    this.dialogue.close();
  }

  #show(part: "greeting" | "board" | "feedback" | "ending", round: Round): void {
    const { dialogue, style, appearance } = this;
    const { game, word, display: pattern, answer } = round;
    const lives = { misses: missesOf(game), livesLeft: game.livesLeft };
    const gallows = appearance.showsArt ? drawGallows(style.figure, lives) : [];
    const parts: ScreenParts = {
      game,
      word,
      pattern,
      ...answer,
      colors: appearance.colors,
      picture: gallows.map((row) => INDENT + row),
      triedLine: dialogue.isTerminal ? [triedLine(round, appearance)] : [],
    };
    dialogue.say(style[part](parts));
  }
}
