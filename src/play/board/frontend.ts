import { pluralize, printable } from "../../system/text.js";
import type { Frontend } from "../frontend.js";
import { mistakeInLetter, mistakeInWord } from "../mistakes.js";
import type { Round } from "../round.js";
import type { Board } from "./layout.js";
import { isEnter, type Screen } from "./screen.js";

const GUESSING_KEYS = { "?": "hint", "!": "name the word", Esc: "leave" };
const NAMING_KEYS = { Enter: "guess it", Esc: "go back" };
const SECRET_KEYS = { Enter: "start", Esc: "leave" };
const ENDING_KEYS = { Enter: "next word", "?": "review", Esc: "leave" };
const REVIEW_KEYS = { Enter: "next word", "?": "go back", Esc: "leave" };

function scoreOf({ context: { score, rival } }: Round): string {
  const { played, wins, rivalWins } = score;
  return rival ? `You ${wins}, ${printable(rival.name)} ${rivalWins}` : `Won ${wins} of ${played}`;
}

/** Plays on one screen that is redrawn in place, with one key a guess. */
export class BoardFrontend implements Frontend {
  #round: Round | undefined;
  #messages: readonly string[] = [];
  #showsClue = false;
  #isOutOfWords = false;
  readonly #missedWords: string[] = [];

  constructor(private readonly screen: Screen) {}

  askSecret(problem?: string): Promise<string> {
    const { score } = this.#board();
    const messages = [problem ?? "The guesser looks away now."];
    const board = { score, messages, keys: SECRET_KEYS };
    return this.screen.askLine(board, "Type a secret word: ", { isSecret: true });
  }

  showWait(activity: string): void {
    this.screen.showWait(this.#board(), activity);
  }

  startRound(round: Round): void {
    this.#round = round;
    this.#messages = ["Press a letter to guess it."];
    this.#showsClue = false;
  }

  async askGuess(round: Round): Promise<string> {
    for (;;) {
      const key = (await this.screen.askKey({ ...this.#board(), keys: GUESSING_KEYS })).trimStart();
      const guess = key.startsWith("!")
        ? await this.#askWord(round, key.slice(1))
        : this.#readKey(round, key.trim());
      if (guess) return guess;
    }
  }

  showAnswer({ position, lastLetter, word }: Round): void {
    const { green, red, bold } = this.screen.appearance.colors;
    const shown = `"${bold(printable(word))}"`;
    if (position.isWon) this.#messages = [green(`Well done! You found ${shown}.`)];
    else if (position.isOver) this.#messages = [`Good try! The word was ${shown}.`];
    else if (position.wasHit) this.#messages = [green(`Yes, it has '${lastLetter}'.`)];
    else
      this.#messages = [red(lastLetter ? `There is no '${lastLetter}'.` : "That is not the word.")];
  }

  async endRound({ position, word }: Round): Promise<void> {
    if (!position.isWon) this.#missedWords.push(word);
  }

  async offerAnother(round: Round): Promise<boolean> {
    this.#messages = [...this.#messages, ...round.rivalLines];
    for (;;) {
      const key = await this.screen.askKey({ ...this.#board(), keys: ENDING_KEYS });
      if (isEnter(key === "?" ? await this.#showReview(round) : key)) return true;
    }
  }

  showOutOfWords(): void {
    this.#isOutOfWords = true;
  }

  close(): void {
    const round = this.#round;
    const { played = 0, wins = 0 } = round?.context.score ?? {};
    const rival = round?.context.rival;
    const rivals = rival
      ? `, and ${printable(rival.name)} won ${round.context.score.rivalWins}`
      : "";
    const lines = [
      this.#isOutOfWords && "That was my last word.",
      round && !round.position.isOver && `The word was "${printable(round.word)}".`,
      played > 0 && `You won ${wins} of ${pluralize(played, "round")}${rivals}.`,
      this.#missedWords.length > 0 &&
        `Words that you missed: ${printable(this.#missedWords.join(", "))}`,
    ];
    this.screen.close(lines.filter((line) => typeof line === "string"));
  }

  #board(): Omit<Board, "keys"> {
    const round = this.#round;
    if (!round) return { score: "", messages: [] };
    const { position, pattern, setup, context } = round;
    const clue =
      this.#showsClue && !position.isOver ? [`Clue: ${printable(setup.clue ?? "")}`] : [];
    return {
      category: setup.category,
      score: scoreOf(round),
      game: { position, pattern, writtenForms: context.writtenForms, letters: context.letters },
      messages: [...this.#messages, ...clue],
    };
  }

  /** The guess that a key makes, if any. A paste comes as one key, and so costs nothing. */
  #readKey(round: Round, key: string): string | undefined {
    if (/^\p{Cc}*$/u.test(key)) return undefined;
    if (key === "?") {
      const hasNewClue = round.setup.clue !== undefined && !this.#showsClue;
      this.#messages = [hasNewClue ? "Press ? again for a letter to try." : round.hint()];
      this.#showsClue ||= hasNewClue;
      return undefined;
    }
    const mistake = mistakeInLetter(key, round.position);
    if (mistake === undefined) return key;
    this.#messages = [
      /^\p{L}{2}/u.test(key) ? `${mistake} To name the word, press ! first.` : mistake,
    ];
    return undefined;
  }

  async #askWord({ position }: Round, start: string): Promise<string | undefined> {
    this.#messages = [];
    const board = { ...this.#board(), keys: NAMING_KEYS };
    const word = await this.screen.askLine(board, "The word is: ", { start, canCancel: true });
    const mistake = word && mistakeInWord(word, position);
    if (!mistake) return word;
    this.#messages = [mistake];
    return undefined;
  }

  /** Gives the key that closes it. */
  async #showReview(round: Round): Promise<string> {
    const review = await round.review();
    const { category, score } = this.#board();
    const messages = review?.sentences ?? [
      "I know too few words like this one to judge your guesses.",
    ];
    for (let page = 0; ; ) {
      const table = review && { rows: review.rows, page };
      const key = await this.screen.askKey({ category, score, table, messages, keys: REVIEW_KEYS });
      if (isEnter(key) || key === "?") return key;
      if (key === " ") page++;
    }
  }
}
