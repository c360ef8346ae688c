// Until a game's first hit, its candidates are most of the list. A random strategy reaches too many
// such positions to count each one's words, so this derives the counts by subtraction.
import type { Move, Position } from "../game/position.js";
import { countLetters } from "../words/letter-counts.js";
import { splitByAnswer, wordsAnsweringAs } from "../words/partition.js";
import type { Answer, Shape } from "../words/shape.js";
import { type WordGroup, wordGroup } from "../words/word-group.js";
import type { CandidateCounts } from "./judge.js";

function countsOf(words: WordGroup): CandidateCounts {
  const counts = words.shape.alphabet.zeros();
  countLetters(words, counts, 0);
  return { size: words.end - words.start, counts };
}

interface Split {
  readonly holders: WordGroup;
  readonly byAnswer: Map<Answer, WordGroup>;
}

/** The known words of one shape, for positions in which every guess has been a letter that missed. */
export class OpeningCounts {
  readonly #known: WordGroup;
  readonly #whole: CandidateCounts;
  readonly #scratch: Int32Array;
  readonly #splits: Split[] = [];
  readonly #countsByMisses = new Map<string, CandidateCounts>();

  constructor(private readonly shape: Shape) {
    this.#known = wordGroup(shape, shape.knownIds());
    this.#whole = countsOf(this.#known);
    this.#scratch = new Int32Array(this.#whole.size);
  }

  countsAt({ path, exampleWord }: Position): CandidateCounts {
    const { counts } = this.#whole;
    const rarestFirst = (path as number[]).sort((a, b) => counts[a] - counts[b] || a - b);
    return this.#lacking(rarestFirst, exampleWord);
  }

  /** The candidates after the first hit or named word. The next call overwrites them. */
  wordsAfter({ path, exampleWord }: Position): WordGroup {
    const move = path.pop() as Move;
    const words =
      typeof move === "string"
        ? this.#known
        : this.#split(move).byAnswer.get(this.shape.answer(exampleWord, move));
    return words
      ? this.#without(path as number[], words, exampleWord)
      : wordGroup(this.shape, this.#scratch, 0, 0);
  }

  /** Counts the words that lack the other letters, then subtracts those that hold the rarest. */
  #lacking(letters: readonly number[], exampleWord: number): CandidateCounts {
    if (letters.length === 0) return this.#whole;
    const key = String.fromCharCode(...letters);
    let counted = this.#countsByMisses.get(key);
    if (counted === undefined) {
      const [rarest, ...others] = letters;
      const { size, counts } = this.#lacking(others, exampleWord);
      const removed = countsOf(this.#without(others, this.#split(rarest).holders, exampleWord));
      counted = {
        size: size - removed.size,
        counts: counts.map((all, at) => all - removed.counts[at]),
      };
      this.#countsByMisses.set(key, counted);
    }
    return counted;
  }

  #without(letters: readonly number[], words: WordGroup, exampleWord: number): WordGroup {
    return letters.reduceRight(
      (rest, letter) => wordsAnsweringAs(rest, letter, exampleWord, this.#scratch),
      words,
    );
  }

  #split(letter: number): Split {
    const { shape } = this;
    if (this.#splits[letter] === undefined) {
      const wordIds = this.#known.wordIds.filter((wordId) => shape.holds(wordId, letter));
      const holders = wordGroup(shape, wordIds);
      this.#splits[letter] = { holders, byAnswer: splitByAnswer(holders, letter) };
    }
    return this.#splits[letter];
  }
}
