import {
  describeHint,
  describeKeyTurn,
  describeSolver,
  type ReviewRow,
  reviewRows,
} from "../embed/advice.js";
import { lastPosition } from "../embed/analyzer.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import { allowsEnglish } from "../embed/word-list.js";
import { printable } from "../system/text.js";
import { type Lists, packLists } from "../words/lists.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";
import { Round } from "./round.js";

export const NO_HINT =
  "No hint: I know only English. Use --words or --known to give me a list in this word's language.";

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
    private readonly lists: Lists,
  ) {}

  /** It goes by what the player can see, and never by the secret. */
  hint({ game, secret, context }: Round): string {
    if (this.#isForeign(secret)) return NO_HINT;
    const hint = this.#analyzer.hint(game);
    return describeHint(hint, (text) => printable(context.writtenForms.show(text)));
  }

  /** A rival's misses take the place of the solver's, so that there is one number to beat. */
  review(round: Round): RoundReview | undefined {
    const { secret: word, turns, context } = round;
    if (this.#isForeign(word)) return undefined;
    const played = { word, guesses: turns.map(({ guess }) => guess) };
    const review = this.#analyzer.review(
      lastPosition(played, context.lives, round.alphabet.spelling),
    );
    const show = (text: string): string => printable(context.writtenForms.show(text, word));
    const comparison = context.rival ? [] : [this.#compareWithSolver(round)];
    return {
      rows: reviewRows(review, show),
      sentences: [...comparison, describeKeyTurn(review, show)],
    };
  }

  /** Packed on first use, since a piped game may need neither a hint nor a review. */
  get #analyzer(): IndexAnalyzer {
    const { index, english, lists } = this;
    this.#cachedAnalyzer ??= new IndexAnalyzer(
      english && english.text !== lists.known.text
        ? withMoreKnown(index, english, lists.weights)
        : index,
    );
    return this.#cachedAnalyzer;
  }

  #isForeign(secret: string): boolean {
    const mayBeEnglish =
      allowsEnglish(this.index.alphabet.spelling) && /\p{sc=Latin}/u.test(secret);
    return this.english !== undefined && !mayBeEnglish && !this.lists.known.words.includes(secret);
  }

  #compareWithSolver({ game, setup, context }: Round): string {
    const solver = new Round(setup, context);
    while (!solver.isOver) solver.guess(this.#analyzer.hint(solver.game).letter);
    return describeSolver(game, solver.game);
  }
}
