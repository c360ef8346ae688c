import { Blender, type RankedLetter } from "../../strategies/blend/blender.js";
import type { View } from "../game/view.js";
import { pluralize } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { WrittenForms } from "./written-forms.js";

/** Ranks letters for hints and for `solve`. */
export class LetterRanker {
  readonly #blender: Blender;

  constructor(readonly index: WordIndex) {
    this.#blender = new Blender({ known: new KnownWords(index), alphabet: index.alphabet.letters });
  }

  /** The letters by the share of candidates that hold them or, with none, by `blend`'s estimate. */
  rank(view: View): RankedLetter[] {
    const { letters } = this.index.alphabet;
    const { size } = view.candidates;
    const ranked =
      size === 0
        ? this.#blender.predict(view)
        : view.candidates
            .letterCounts()
            .map((count, at) => ({ letter: letters[at], chance: count / size }));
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
