import { Predictor } from "../../strategies/ngram/predictor.js";
import { viewIn } from "../embed/puzzle.js";
import type { Guesser } from "../game/loop.js";
import type { View } from "../game/view.js";
import { pluralize, printable } from "../system/text.js";
import { BLANK } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import { rankLetters } from "./rank-letters.js";
import type { WrittenForms } from "./written-forms.js";

/** Chooses the letters of hints. It gets only a view, so it knows no more than the player does. */
export class Hinter implements Guesser {
  /** `blend` guesses unknown words better, but a player would have to wait while it learns. */
  readonly #bySpelling: Predictor;

  constructor(readonly index: WordIndex) {
    this.#bySpelling = new Predictor({
      known: new KnownWords(index),
      alphabet: index.alphabet.letters,
    });
  }

  guess(view: View): string {
    const part = this.#knownPart(view);
    return part
      ? rankLetters(part, this.index.alphabet.letters)[0].letter
      : this.#bySpelling.guess(view);
  }

  hint(view: View, writtenForms: WrittenForms): string {
    const part = this.#knownPart(view);
    const fitting = part
      ? pluralize(part.candidates.size, "known word still fits", "known words still fit")
      : "0 known words fit, so this goes by spelling";
    const where = part && part !== view ? ` ${printable(writtenForms.pattern(part.pattern))}` : "";
    return `Hint: try '${writtenForms.pattern(this.guess(view))}'. ${fitting}${where}.`;
  }

  /** The view, if known words fit it. Or else that of the word in a phrase which the fewest fit. */
  #knownPart(view: View): View | undefined {
    if (view.candidates.size > 0) return view;
    const { guessed, livesLeft } = view;
    const words = view.pattern.split(/[ -]/);
    return words
      .filter((pattern) => words.length > 1 && pattern.includes(BLANK))
      .map((pattern) => pattern.replace(/^[^_\p{L}]+|[^_\p{L}\p{M}]+$/gu, ""))
      .map((pattern) => viewIn(this.index, { pattern, guessed, missedWords: [], livesLeft }))
      .filter(({ candidates }) => candidates.size > 0)
      .sort((a, b) => a.candidates.size - b.candidates.size)[0];
  }
}
