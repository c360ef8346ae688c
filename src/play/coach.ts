import { CandidateTree } from "../game/candidates.js";
import { playOut } from "../game/loop.js";
import { Position } from "../game/position.js";
import { TurnView, type View } from "../game/view.js";
import { pluralize } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { packLists } from "../words/lists.js";
import { loadList, type WordList } from "../words/load.js";
import type { Spelling } from "../words/spelling.js";
import type { WordIndex } from "../words/word-index.js";
import { WordText } from "../words/word-text.js";
import { LetterRanker } from "./letter-ranker.js";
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

/** The same index with more known words. They use only a-z, so the alphabet stays the same. */
function withMoreKnown(index: WordIndex, more: WordText): WordIndex {
  const known = new Set([...Array.from(index.knownIds, index.word), ...more.words]);
  const secrets = Array.from(index.packed.wordIds, index.word);
  const lists = { secrets: WordText.ofWords(secrets), known: WordText.ofWords([...known]) };
  return packLists(lists, index.alphabet.spelling).index;
}

/** The same game so far, in an index that holds its word and has its alphabet. */
function inIndex(position: Position, index: WordIndex): Position {
  const { word, path, misses, livesLeft } = position;
  const [shape] = index.shapes.filter(({ opening }) => opening === position.shape.opening);
  let wordId = shape.first;
  while (shape.word(wordId) !== word) wordId++;
  return Position.opening(shape, wordId, misses + livesLeft).afterAll(path);
}

/** Gives hints and reviews each round. The extra words that it knows are never secrets. */
export class Coach {
  readonly #candidates = new CandidateTree();
  #cachedRanker: LetterRanker | undefined;

  constructor(
    private readonly index: WordIndex,
    private readonly english: WordText | undefined,
    private readonly writtenForms: WrittenForms,
  ) {}

  /** The ranker gets only a view, so it knows no more of the secret than the player does. */
  hint(position: Position): string {
    return this.#isForeign(position)
      ? "No hint: I know only English. Use --words or --known to give me a list in this word's language."
      : this.#ranker.hint(this.#view(position), this.writtenForms);
  }

  async review(setup: RoundSetup, last: Position): Promise<string[]> {
    if (this.#isForeign(last)) return [];
    const { isWon, misses } = await this.#solve(setup);
    const yours = `You had ${pluralize(last.misses, "miss", "misses")}`;
    const solvers = isWon ? `had ${misses}` : `lost${last.isWon ? "" : " too"}`;
    return [
      ...notableGuess(inIndex(last, this.#ranker.index), this.writtenForms),
      `${yours}; a solver that takes every hint would have ${solvers}.`,
    ];
  }

  /** Packed on first use, since a piped game may need neither a hint nor a review. */
  get #ranker(): LetterRanker {
    const { index, english } = this;
    this.#cachedRanker ??= new LetterRanker(english ? withMoreKnown(index, english) : index);
    return this.#cachedRanker;
  }

  #isForeign({ word, exampleWord, shape }: Position): boolean {
    return (
      this.english !== undefined && exampleWord >= shape.knownEnd && !/\p{sc=Latin}/u.test(word)
    );
  }

  #view(position: Position): View {
    return new TurnView(inIndex(position, this.#ranker.index), this.#candidates);
  }

  async #solve({ opening, newAnswerer }: RoundSetup): Promise<Position> {
    let latest = opening;
    const { position, forfeit } = await playOut(opening, {
      guesser: { guess: () => this.#ranker.rank(this.#view(latest))[0].letter },
      answerer: newAnswerer(),
      candidates: this.#candidates,
      wordGuesses: false,
      onTurn: (position) => {
        latest = position;
      },
    });
    if (forfeit) throw new Error(forfeit.error);
    return position;
  }
}
