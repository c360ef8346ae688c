// A game in which a person has the word, and a strategy guesses it.

import { fieldsOf } from "../../embed/game.js";
import { type CheckedPuzzle, positionOf, puzzleOf } from "../../embed/puzzle.js";
import type { WrittenForms } from "../../embed/written-forms.js";
import { CandidateTree } from "../../game/candidates.js";
import type { Forfeit } from "../../game/ending.js";
import { playOut } from "../../game/loop.js";
import type { Move, Position } from "../../game/position.js";
import { TurnView } from "../../game/view.js";
import type { StartedStrategy } from "../../run/started-strategy.js";
import { codePointLength, pluralize, printable, quote } from "../../system/text.js";
import { normalize } from "../../words/spelling.js";
import type { WordIndex } from "../../words/word-index.js";
import type { WordSet } from "../../words/word-set.js";
import { readAnswer, UNDO } from "./answers.js";
import { firstDisagreement } from "./disagreement.js";
import type { ReverseScreen } from "./screens.js";

const LETTER_KEYS = { "2 5": "its places", Enter: "not in it", undo: "go back" };
const WORD_KEYS = { yes: "that is it", Enter: "it is not", undo: "go back" };
const ENDING_KEYS = { Enter: "do not tell", undo: "go back" };

export interface ReverseContext {
  readonly screen: ReverseScreen;
  readonly strategy: StartedStrategy;
  readonly index: WordIndex;
  readonly writtenForms: WrittenForms;
  readonly lives: number;
  readonly wordGuesses: boolean;
}

const turnsUpTo = (position: Position | undefined): CheckedPuzzle[] =>
  position ? [...turnsUpTo(position.previous), puzzleOf(position)] : [];

export class ReverseGame {
  /** A guess that is asked for again, after an undo, must not change. */
  readonly #guesses = new Map<string, string>();
  #position: Position;
  #forfeit: Forfeit | undefined;

  constructor(
    private readonly context: ReverseContext,
    private readonly number: number,
    opening: string,
  ) {
    const puzzle = { pattern: opening, guessed: "", missedWords: [], livesLeft: context.lives };
    this.#position = positionOf(puzzle, context.index.alphabet);
  }

  /** Plays to the end, and tells whether the person has won. */
  async play(): Promise<boolean> {
    const { screen, writtenForms } = this.context;
    for (;;) {
      await this.#playOut();
      const { isWon, pattern, misses, previous } = this.#position;
      if (isWon) {
        const word = quote(writtenForms.show(pattern, pattern));
        screen.announce(
          `I win! Your word is ${word}, and I had ${pluralize(misses, "miss", "misses")}.`,
        );
        return false;
      }
      screen.announce(`You win! ${this.#whyLost()}`);
      const typed = await screen.ask("What was your word? ", ENDING_KEYS);
      if (!previous || !this.#meansUndo(typed)) {
        if (typed) screen.say([this.#judge(typed)]);
        return true;
      }
      this.#position = previous;
    }
  }

  async #playOut(): Promise<void> {
    this.#show();
    const { forfeit } = await playOut(this.#position, {
      guesser: { guess: () => this.#guess() },
      answerer: async (position, move) => {
        this.#position = await this.#askAnswer(position, move);
        this.#show();
        return this.#position;
      },
      candidates: new CandidateTree(),
      wordGuesses: this.context.wordGuesses,
    });
    // The strategy's own failures have been checked, so any other is the program's.
    if (forfeit && !this.#forfeit && !this.#hasTriedAll()) throw new Error(forfeit.error);
  }

  #show(): void {
    const { screen, index, writtenForms } = this.context;
    const fields = fieldsOf(this.#position, this.#position.pattern);
    screen.show(
      { ...fields, writtenForms, letters: index.alphabet.letters },
      this.#candidates.size,
    );
  }

  get #candidates(): WordSet {
    return new TurnView(this.#position, CandidateTree.inIndex(this.context.index)).candidates;
  }

  #hasTriedAll(): boolean {
    return codePointLength(this.#position.guessed) === this.context.index.alphabet.letters.length;
  }

  /** An empty guess ends the game loop. */
  async #guess(): Promise<string> {
    const { screen, strategy } = this.context;
    this.#forfeit = undefined;
    if (this.#hasTriedAll()) return "";
    const turns = turnsUpTo(this.#position);
    const key = JSON.stringify(turns.at(-1));
    screen.showWait("Thinking");
    const guess = this.#guesses.get(key) ?? (await strategy.ask({ game: this.number, turns }));
    if (typeof guess !== "string") {
      this.#forfeit = guess;
      return "";
    }
    this.#guesses.set(key, guess);
    return guess;
  }

  async #askAnswer(position: Position, move: Move): Promise<Position> {
    const { screen, writtenForms, index } = this.context;
    const isLetter = typeof move === "number";
    const guess = writtenForms.show(isLetter ? index.alphabet.letters[move] : move);
    screen.announce(`My guess: ${printable(guess)}`);
    for (;;) {
      const typed = await (isLetter
        ? screen.ask("Where is it? ", LETTER_KEYS)
        : screen.ask("Is that it? ", WORD_KEYS));
      const answer = readAnswer(typed, position, move);
      if (answer === "undo" && position.previous) return position.previous;
      if (answer === "undo")
        screen.say(["There is no answer to undo yet. To change the length, start a new game."]);
      else if ("problem" in answer) screen.say([answer.problem]);
      // With the new pattern as its word, the position answers the guess as the person did.
      else return positionOf({ ...puzzleOf(position), ...answer }, index.alphabet).afterMove(move);
    }
  }

  #whyLost(): string {
    const forfeit = this.#forfeit;
    if (forfeit)
      return printable(
        `${this.context.strategy.name} forfeited (${forfeit.reason}: ${forfeit.error}).`,
      );
    return this.#position.livesLeft > 0
      ? "I have tried every letter that I know."
      : "I have no lives left.";
  }

  /** The person's word may itself be "undo". */
  #meansUndo(typed: string): boolean {
    return UNDO.test(typed) && firstDisagreement(typed.toLowerCase(), this.#position) !== undefined;
  }

  #judge(typed: string): string {
    const { index } = this.context;
    const word = normalize(typed, index.alphabet.spelling);
    const isKnown = [...this.#candidates].includes(word);
    return (
      firstDisagreement(word, this.#position) ??
      (isKnown
        ? `I knew ${quote(typed)}, but did not find it in time.`
        : `I did not know ${quote(typed)}.`)
    );
  }
}
