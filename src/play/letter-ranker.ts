import { Blender } from "../../strategies/blend/blender.js";
import type { View } from "../game/view.js";
import { pluralize } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { WrittenForms } from "./written-forms.js";

export interface RankedLetter {
  readonly letter: string;
  /** The share of candidates that hold it; with no candidates, the spelling model's estimate. */
  readonly chance: number;
}

/** The thinking behind hints and `solve`. */
export class LetterRanker {
  readonly #alphabet: readonly string[];
  readonly #predictor: Blender;

  constructor(index: WordIndex) {
    this.#alphabet = index.alphabet.letters;
    this.#predictor = new Blender({ known: new KnownWords(index), alphabet: this.#alphabet });
  }

  /** The letters that may be in the word, best first. */
  rank(view: View): RankedLetter[] {
    const { size } = view.candidates;
    const ranked =
      size === 0
        ? this.#predictor.predict(view)
        : view.candidates
            .letterCounts()
            .map((count, at) => ({ letter: this.#alphabet[at], chance: count / size }));
    return ranked.filter(({ chance }) => chance > 0).sort((a, b) => b.chance - a.chance);
  }

  hint(view: View, writtenForms: WrittenForms): string {
    const { size } = view.candidates;
    const basis =
      size === 0
        ? "0 known words fit, so this goes by spelling"
        : pluralize(size, "known word still fits", "known words still fit");
    return `Hint: try '${writtenForms.pattern(this.rank(view)[0].letter)}'. ${basis}.`;
  }
}
