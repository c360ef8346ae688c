import { describeHint, describeKeyTurn, type ReviewRow, reviewRows } from "../embed/advice.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import { puzzleOf } from "../embed/puzzle.js";
import { CandidateTree } from "../game/candidates.js";
import { playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import { pluralize, printable } from "../system/text.js";
import { isOneLetter } from "../words/alphabet.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { type Lists, packLists } from "../words/lists.js";
import { loadList, type WordList } from "../words/load.js";
import { BLANK, type Spelling } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";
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

export interface RoundReview {
  readonly rows: readonly ReviewRow[];
  readonly sentences: readonly string[];
}

/** Gives hints and reviews each round. The extra words that it knows are never secrets. */
export class Coach {
  #cachedAnalyzer: IndexAnalyzer | undefined;

  constructor(
    private readonly index: WordIndex,
    private readonly english: WordText | undefined,
    private readonly writtenForms: WrittenForms,
    private readonly weights: Lists["weights"],
  ) {}

  /** It goes by what the player can see, and never by the secret. */
  hint(position: Position): string {
    if (this.#isForeign(position))
      return "No hint: I know only English. Use --words or --known to give me a list in this word's language.";
    const hint = this.#analyzer.hint(puzzleOf(position));
    return describeHint(hint, (text) => printable(this.writtenForms.pattern(text)));
  }

  /** With `setup`, it also plays the round itself, and compares the misses. */
  async review(last: Position, setup?: RoundSetup): Promise<RoundReview | undefined> {
    if (this.#isForeign(last)) return undefined;
    const review = this.#analyzer.review(last);
    const show = (text: string): string => printable(this.#asWritten(text, last.word));
    const comparison = setup ? [await this.#compareWithSolver(last, setup)] : [];
    return {
      rows: reviewRows(review, show),
      sentences: [...comparison, describeKeyTurn(review, show)],
    };
  }

  /** Packed on first use, since a piped game may need neither a hint nor a review. */
  get #analyzer(): IndexAnalyzer {
    const { index, english, weights } = this;
    this.#cachedAnalyzer ??= new IndexAnalyzer(
      english ? withMoreKnown(index, english, weights) : index,
    );
    return this.#cachedAnalyzer;
  }

  #asWritten(text: string, secret: string): string {
    if (isOneLetter(text)) return this.writtenForms.pattern(text);
    return text.includes(BLANK)
      ? this.writtenForms.pattern(text, secret)
      : this.writtenForms.word(text);
  }

  #isForeign({ word, exampleWord, shape }: Position): boolean {
    return (
      this.english !== undefined && exampleWord >= shape.knownEnd && !/\p{sc=Latin}/u.test(word)
    );
  }

  async #compareWithSolver(last: Position, { opening, newAnswerer }: RoundSetup): Promise<string> {
    const { position, forfeit } = await playOut(opening, {
      guesser: {
        guess: ({ pattern, guessed, missedWords, livesLeft }) =>
          this.#analyzer.hint({ pattern, guessed, missedWords, livesLeft }).letter,
      },
      answerer: newAnswerer(),
      candidates: new CandidateTree(),
      wordGuesses: false,
    });
    if (forfeit) throw new Error(forfeit.error);
    const yours = `You had ${pluralize(last.misses, "miss", "misses")}`;
    const solvers = position.isWon ? `had ${position.misses}` : `lost${last.isWon ? "" : " too"}`;
    return `${yours}; a solver that takes every hint would have ${solvers}.`;
  }
}
