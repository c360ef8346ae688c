import { Blender } from "../../strategies/blend/blender.js";
import { Predictor } from "../../strategies/ngram/predictor.js";
import { TIE } from "../../strategies/tie.js";
import { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import { TurnView, type View } from "../game/view.js";
import { BLANK } from "../words/spelling.js";
import { filterWords, groupSize, type WordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type {
  Analysis,
  AnalyzeOptions,
  GameReview,
  GameState,
  Hint,
  LetterAnalysis,
  Turn,
} from "./analysis.js";
import { type CheckedPuzzle, positionOf, puzzleOf, replay } from "./puzzle.js";
import { type SearchListener, withWinChances } from "./win-chances.js";

const difference = (a: number, b: number): number => (a >= b * TIE && b >= a * TIE ? 0 : a - b);

function once<Value>(find: () => Value): () => Value {
  let found: Value | undefined;
  return () => {
    found ??= find();
    return found;
  };
}

const idsOf = ({ wordIds, start, end }: WordGroup): Int32Array => wordIds.subarray(start, end);

function weightOf(words: WordGroup): number {
  const { weights } = words.shape;
  return weights ? idsOf(words).reduce((sum, wordId) => sum + weights[wordId], 0) : 0;
}

/** The known words that fit a position. If they all weigh nothing, each counts the same. */
class Fitting {
  readonly view: View;
  readonly size: number;
  readonly #words: WordGroup;
  readonly #weight: number;

  constructor(position: Position, cache: CandidateTree) {
    const tree = new CandidateTree(cache);
    this.view = new TurnView(position, tree);
    this.#words = tree.words(position);
    this.size = groupSize(this.#words);
    this.#weight = weightOf(this.#words);
  }

  /** The unguessed letters that some word holds, in the order in which `likely` prefers them. */
  letters(): LetterAnalysis[] {
    const counts = this.view.candidates.letterCounts();
    const weights = this.view.candidates.letterWeights();
    return this.#words.shape.alphabet.letters
      .map((letter, at) => ({ letter, count: counts[at], weight: weights[at] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => difference(b.weight, a.weight) || b.count - a.count)
      .map(({ letter, count, weight }) => ({
        letter,
        share: this.#share(count, weight),
        winChance: null,
      }));
  }

  /** The heaviest first. */
  list(): { words: string[]; weights: number[] | undefined } {
    const { word, weights } = this.#words.shape;
    const wordIds = Array.from(idsOf(this.#words));
    if (!weights || this.#weight === 0) return { words: wordIds.map(word), weights: undefined };
    wordIds.sort((a, b) => weights[b] - weights[a]);
    return { words: wordIds.map(word), weights: wordIds.map((wordId) => weights[wordId]) };
  }

  shareOfWord(named: string): number {
    const found = filterWords(this.#words, (word) => word === named);
    return this.#share(groupSize(found), weightOf(found));
  }

  #share(count: number, weight: number): number {
    // Sums of fractions in another order may differ in their last digits.
    return this.#weight > 0 ? Math.min(1, weight / this.#weight) : count / this.size;
  }
}

/** The patterns of the unfinished words of a phrase, without their punctuation. */
function partsOf(pattern: string): string[] {
  const words = pattern.split(/[ -]/);
  return words
    .filter((word) => words.length > 1 && word.includes(BLANK))
    .map((word) => word.replace(/^[^_\p{L}]+|[^_\p{L}\p{M}]+$/gu, ""));
}

/** Measures a guess against the letters, likeliest first. */
function judge(
  chance: number,
  [likeliest]: readonly LetterAnalysis[],
): Pick<Turn, "chance" | "better"> {
  const { letter, share } = likeliest;
  return { chance, better: difference(share, chance) > 0 ? { letter, chance: share } : null };
}

/**
 * What `createAnalyzer` runs on, for words that are packed and positions that are checked. It is the
 * one place that says what fits, which letter is best, and what its chance of winning is.
 */
export class IndexAnalyzer {
  readonly #cache: CandidateTree;
  /** `blend` guesses unknown words better, but a player would have to wait while it learns. */
  readonly #bySpelling: Predictor;
  readonly #estimator: Blender;

  constructor(readonly index: WordIndex) {
    const context = { known: new KnownWords(index), alphabet: index.alphabet.letters };
    this.#cache = CandidateTree.inIndex(index);
    this.#bySpelling = new Predictor(context);
    this.#estimator = new Blender(context, { known: 0 });
  }

  analyze(
    puzzle: CheckedPuzzle,
    { winChances = false, exact = false }: AnalyzeOptions = {},
    onProgress?: SearchListener,
  ): Analysis {
    const fitting = this.#fitting(puzzle);
    if (fitting.size === 0) return this.#analyzeUnknown(puzzle, fitting);
    const letters = fitting.letters();
    const { words, weights } = fitting.list();
    const best = letters[0].letter;
    const analysis: Analysis = {
      schemaVersion: 1,
      candidates: words.length,
      best,
      exact: false,
      letters,
      words,
    };
    if (!winChances && !exact) return analysis;
    const alphabet = this.index.alphabet.letters;
    const setup = { alphabet, weights, livesLeft: puzzle.livesLeft, exact };
    return withWinChances(analysis, setup, onProgress);
  }

  hint(puzzle: CheckedPuzzle): Hint {
    const byWords = this.hintByWords(puzzle);
    if (byWords) return byWords;
    return {
      letter: this.#bySpelling.guess(this.#fitting(puzzle).view),
      candidates: 0,
      part: null,
    };
  }

  /** Goes by the known words that fit, or else by the word of a phrase that the fewest fit. */
  hintByWords(puzzle: CheckedPuzzle): Hint | undefined {
    const whole = this.#fitting(puzzle);
    const [fitting] =
      whole.size > 0
        ? [whole]
        : partsOf(puzzle.pattern)
            .map((pattern) => this.#fitting({ ...puzzle, pattern, missedWords: [] }))
            .filter(({ size }) => size > 0)
            .sort((a, b) => a.size - b.size);
    if (!fitting) return undefined;
    const part = fitting === whole ? null : fitting.view.pattern;
    return { letter: fitting.letters()[0].letter, candidates: fitting.size, part };
  }

  /** The letters' chances of a hit if the secret is no known word, as `blend` estimates them. */
  estimate(view: View): LetterAnalysis[] {
    return this.#estimator
      .predict(view)
      .filter(({ chance }) => chance > 0)
      .map(({ letter, chance }) => ({ letter, share: chance, winChance: null }));
  }

  /** Judges each guess that led to `last`, by the known words or else by `estimate`. */
  review(last: Position, byEstimate = false): GameReview {
    const positions: Position[] = [];
    for (let past: Position | undefined = last; past; past = past.previous) positions.unshift(past);
    const fittings = positions.map(
      (position) => new Fitting(replay(puzzleOf(position), this.index.alphabet), this.#cache),
    );
    const stateAt = (at: number): GameState => {
      const { pattern, livesLeft } = positions[at];
      return { pattern, livesLeft, candidates: fittings[at].size };
    };
    const turns = positions.slice(1).map((after, at) => ({
      guess: after.lastGuess,
      hit: after.wasHit,
      ...stateAt(at + 1),
      ...this.#judge(after, fittings[at], byEstimate),
    }));
    return { opening: stateAt(0), turns };
  }

  #judge(
    { lastMove, lastGuess }: Position,
    before: Fitting,
    byEstimate: boolean,
  ): Pick<Turn, "chance" | "better"> {
    const isWord = typeof lastMove === "string";
    const letters = byEstimate ? this.estimate(before.view) : before.letters();
    if (letters.length === 0 || (isWord && byEstimate)) return { chance: null, better: null };
    if (isWord) return judge(before.shareOfWord(lastGuess), letters);
    return judge(letters.find(({ letter }) => letter === lastGuess)?.share ?? 0, letters);
  }

  /** The two fields come from two models, and each learns only once its field is read. */
  #analyzeUnknown(puzzle: CheckedPuzzle, { view }: Fitting): Analysis {
    const best = once(() => this.hint(puzzle).letter);
    const letters = once(() => this.estimate(view));
    return {
      schemaVersion: 1,
      candidates: 0,
      get best() {
        return best();
      },
      exact: false,
      get letters() {
        return letters();
      },
      words: [],
    };
  }

  #fitting(puzzle: CheckedPuzzle): Fitting {
    return new Fitting(positionOf(puzzle, this.index.alphabet), this.#cache);
  }
}
