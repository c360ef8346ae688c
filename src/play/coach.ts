import { puzzleOf, viewIn } from "../embed/puzzle.js";
import { CandidateTree } from "../game/candidates.js";
import { playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import type { View } from "../game/view.js";
import { pluralize } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { type Lists, packLists } from "../words/lists.js";
import { loadList, type WordList } from "../words/load.js";
import type { Spelling } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";
import { Hinter } from "./hinter.js";
import { notableGuess } from "./notable-guess.js";
import type { RoundSetup } from "./secret-picker.js";
import type { WrittenForms } from "./written-forms.js";

/** The `english` list, unless the list in play is in another script or said to be in another language. */
export async function englishFor(
  { name, content }: WordList,
  { locale = "en" }: Spelling,
): Promise<WordText | undefined> {
  const plain = content.words.filter((word) => !/[^a-z\P{L}]/u.test(word));
  const isEnglish = /^en\b/.test(locale) && 2 * plain.length > content.size;
  return isEnglish || BUNDLED_LISTS.has(name) ? (await loadList("english")).content : undefined;
}

/** The index's known words and some more. These use only a-z, so the alphabet stays the same. */
function withMoreKnown(
  { knownIds, word, alphabet }: WordIndex,
  more: WordText,
  weights: Lists["weights"],
): WordIndex {
  const known = WordText.ofWords([...new Set([...Array.from(knownIds, word), ...more.words])]);
  return packLists(
    { secrets: WordText.ofWords(alphabet.letters), known, weights },
    alphabet.spelling,
  ).index;
}

/** Gives hints and reviews each round. The extra words that it knows are never secrets. */
export class Coach {
  #cachedHinter: Hinter | undefined;

  constructor(
    private readonly index: WordIndex,
    private readonly english: WordText | undefined,
    private readonly writtenForms: WrittenForms,
    private readonly weights: Lists["weights"],
  ) {}

  hint(position: Position): string {
    return this.#isForeign(position)
      ? "No hint: I know only English. Use --words or --known to give me a list in this word's language."
      : this.#hinter.hint(this.#view(position), this.writtenForms);
  }

  /** With `setup`, it also plays the round itself, and compares the misses. */
  async review(last: Position, setup?: RoundSetup): Promise<string[]> {
    if (this.#isForeign(last)) return [];
    const lines = notableGuess(last, this.#hinter.index, this.writtenForms);
    if (!setup) return lines;
    const { isWon, misses } = await this.#solve(setup);
    const yours = `You had ${pluralize(last.misses, "miss", "misses")}`;
    const solvers = isWon ? `had ${misses}` : `lost${last.isWon ? "" : " too"}`;
    return [...lines, `${yours}; a solver that takes every hint would have ${solvers}.`];
  }

  /** Packed on first use, since a piped game may need neither a hint nor a review. */
  get #hinter(): Hinter {
    const { index, english, weights } = this;
    this.#cachedHinter ??= new Hinter(english ? withMoreKnown(index, english, weights) : index);
    return this.#cachedHinter;
  }

  #isForeign({ word, exampleWord, shape }: Position): boolean {
    return (
      this.english !== undefined && exampleWord >= shape.knownEnd && !/\p{sc=Latin}/u.test(word)
    );
  }

  #view(position: Position): View {
    return viewIn(this.#hinter.index, puzzleOf(position));
  }

  async #solve({ opening, newAnswerer }: RoundSetup): Promise<Position> {
    const { position, forfeit } = await playOut(opening, {
      guesser: this.#hinter,
      answerer: newAnswerer(),
      candidates: CandidateTree.inIndex(this.#hinter.index),
      wordGuesses: false,
    });
    if (forfeit) throw new Error(forfeit.error);
    return position;
  }
}
