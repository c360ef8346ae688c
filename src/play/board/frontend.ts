import { missesOf } from "../../embed/game.js";
import { mistakeInLetter, mistakeInWord } from "../../embed/mistakes.js";
import { pluralize, printable } from "../../system/text.js";
import { NO_HINT } from "../coach.js";
import type { Frontend } from "../frontend.js";
import type { Round } from "../round.js";
import type { Board } from "./layout.js";
import { isEnter, type Screen } from "./screen.js";

type Side = "you" | "rival";

const GUESSING_KEYS = { "?": "hint", "!": "name the word", Esc: "leave" };
const NAMING_KEYS = { Enter: "guess it", Esc: "go back" };
const SECRET_KEYS = { Enter: "start", Esc: "leave" };
const ENDING_KEYS = { Enter: "next word", "?": "review", Esc: "leave" };
const REVIEW_KEYS = { Enter: "next word", "?": "go back", Esc: "leave" };

/** Against a rival, the fewer misses win, and a hint counts as one. A word not found wins nothing. */
function judge({ game, rivalGame }: Round, hints: number): { winner?: Side; verdict: string } {
  const yours = game.status === "won" ? missesOf(game) + hints : Infinity;
  const theirs = rivalGame?.outcome === "won" ? rivalGame.misses : Infinity;
  const counted = hints > 0 ? `, counting ${pluralize(hints, "hint")}` : "";
  const reason = Number.isFinite(yours + theirs)
    ? `: you had ${pluralize(yours, "miss", "misses")}${counted}, and it had ${theirs}.`
    : ".";
  if (yours === theirs) return { verdict: `This round is a draw${reason}` };
  return yours < theirs
    ? { winner: "you", verdict: `You win this round${reason}` }
    : { winner: "rival", verdict: `It wins this round${reason}` };
}

/** Plays on one screen that is redrawn in place, with one key a guess. */
export class BoardFrontend implements Frontend {
  #round: Round | undefined;
  #messages: readonly string[] = [];
  #showsClue = false;
  /** The turns at which a letter was hinted. To ask again there tells nothing new. */
  readonly #hintedTurns = new Set<number>();
  readonly #roundsWon: Record<Side, number> = { you: 0, rival: 0 };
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
    // The board covers the notes that were printed before it opened. They may quote the list.
    const notes = round.context.score.played === 0 ? round.context.notes : [];
    this.#messages = [
      "Press a letter to guess it.",
      ...notes.map((note) =>
        this.screen.appearance.colors.dim(`Note: ${round.withoutSecret(note)}`),
      ),
    ];
    this.#showsClue = false;
    this.#hintedTurns.clear();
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

  showAnswer({ game: { status }, answer: { hit, letter }, word, words }: Round): void {
    const { green, red, bold } = this.screen.appearance.colors;
    const shown = `"${bold(printable(word))}"`;
    if (status === "won") this.#messages = [green(`Well done! You found ${shown}.`)];
    else if (status === "lost") this.#messages = [`Good try! The word was ${shown}.`];
    else {
      const miss = letter ? `There is no '${letter}'.` : "That is not the word.";
      const left =
        words.length > 1 ? ` ${pluralize(words.length, "word")} are still possible.` : "";
      this.#messages = [(hit ? green(`Yes, it has '${letter}'.`) : red(miss)) + left];
    }
  }

  endRound({ game, word, clue, dodgeLines }: Round): void {
    if (game.status === "lost") this.#missedWords.push(word);
    const unseenClue = clue && !this.#showsClue ? [`Clue: ${printable(clue)}`] : [];
    this.#messages = [...this.#messages, ...unseenClue, ...dodgeLines];
  }

  async offerAnother(round: Round): Promise<boolean> {
    if (round.rivalGame) {
      const { winner, verdict } = judge(round, this.#hintedTurns.size + Number(this.#showsClue));
      if (winner) this.#roundsWon[winner]++;
      this.#messages = [...this.#messages, ...round.rivalLines, verdict];
    }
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
    const { played = 0, wins: found = 0 } = round?.context.score ?? {};
    const rival = round?.context.rival;
    // A rival that is still thinking has not found the word.
    const isUnanswered = round?.game.status === "won" && !round.rivalGame;
    const wins = rival ? this.#roundsWon.you + Number(isUnanswered) : found;
    const rivals = rival ? `, and ${printable(rival.name)} won ${this.#roundsWon.rival}` : "";
    const lines = [
      this.#isOutOfWords && "That was my last word.",
      round && !round.isOver && `The word was "${printable(round.word)}".`,
      played > 0 && `You won ${wins} of ${pluralize(played, "round")}${rivals}.`,
      this.#missedWords.length > 0 &&
        `Words that you missed: ${printable(this.#missedWords.join(", "))}`,
    ];
    this.screen.close(lines.filter((line) => typeof line === "string"));
  }

  #board(): Omit<Board, "keys"> {
    const round = this.#round;
    if (!round) return { score: "", messages: [] };
    const { game, display, category, context } = round;
    const { score, rival, writtenForms, letters } = context;
    const clue = this.#showsClue && !round.isOver ? [`Clue: ${printable(round.clue ?? "")}`] : [];
    return {
      category,
      score: rival
        ? `You ${this.#roundsWon.you}, ${printable(rival.name)} ${this.#roundsWon.rival}`
        : `Won ${score.wins} of ${score.played}`,
      game: { ...game, display, writtenForms, letters },
      messages: [...this.#messages, ...clue],
    };
  }

  /** The guess that a key makes, if any. A paste comes as one key, and so costs nothing. */
  #readKey(round: Round, key: string): string | undefined {
    if (/^\p{Cc}*$/u.test(key)) return undefined;
    if (key === "?") {
      this.#messages = [this.#hint(round)];
      return undefined;
    }
    const mistake = mistakeInLetter(key, round.guessing);
    if (mistake === undefined) return key;
    this.#messages = [
      /^\p{L}{2}/u.test(key) ? `${mistake} To name the word, press ! first.` : mistake,
    ];
    return undefined;
  }

  /** The clue comes first, if there is one. */
  #hint(round: Round): string {
    if (round.clue !== undefined && !this.#showsClue) {
      this.#showsClue = true;
      return "Press ? again for a letter to try.";
    }
    const hint = round.context.coach.hint(round);
    if (hint !== NO_HINT) this.#hintedTurns.add(round.turns.length);
    return hint;
  }

  async #askWord(round: Round, start: string): Promise<string | undefined> {
    this.#messages = [];
    const board = { ...this.#board(), keys: NAMING_KEYS };
    const word = await this.screen.askLine(board, "The word is: ", { start, canCancel: true });
    const mistake = word && mistakeInWord(word, round.guessing);
    if (!mistake) return word;
    this.#messages = [mistake];
    return undefined;
  }

  /** Gives the key that closes it. */
  async #showReview(round: Round): Promise<string> {
    const review = round.context.coach.review(round);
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
