import type { LetterAnalysis } from "../embed/analysis.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import { groupSize } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import type { Judgement } from "./judge.js";

/** Positions with few guesses are the slowest to estimate, and the ones that games share. */
const MOST_TURNS_CACHED = 5;

/** Judges guesses at a secret that is not a known word, by `blend`'s estimate of each letter's chance. */
export class Estimator {
  readonly #analyzer: IndexAnalyzer;
  readonly #candidates = new CandidateTree();
  readonly #cache = new Map<string, LetterAnalysis[]>();

  constructor(readonly index: WordIndex) {
    this.#analyzer = new IndexAnalyzer(index);
  }

  /** Judges the letter that led to a position, unless `blend` can think of no word that fits. */
  judgeLastMove({ previous: position, lastMove, lastGuess }: Position): Judgement | undefined {
    if (position === undefined || typeof lastMove === "string") return undefined;
    const ranked = this.#rank(position);
    if (ranked.length === 0) return undefined;
    const [{ letter: best, share: bestChance }] = ranked;
    const chance = ranked.find(({ letter }) => letter === lastGuess)?.share ?? 0;
    const candidates = groupSize(this.#candidates.words(position));
    return { candidates, chance, best, bestChance, regret: bestChance - chance };
  }

  #rank(position: Position): LetterAnalysis[] {
    const { key, turns } = position;
    const ranked =
      this.#cache.get(key) ?? this.#analyzer.estimate(new TurnView(position, this.#candidates));
    if (turns <= MOST_TURNS_CACHED) this.#cache.set(key, ranked);
    return ranked;
  }
}
