import { Blender, type RankedLetter } from "../../strategies/blend/blender.js";
import { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import { TurnView } from "../game/view.js";
import { groupSize } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import type { Judgement } from "./judge.js";

/** Positions with few guesses are the slowest to estimate, and the ones that games share. */
const MOST_TURNS_CACHED = 5;

/** Judges guesses at a secret that is not a known word, by `blend`'s estimate of each letter's chance. */
export class Estimator {
  readonly #blender: Blender;
  readonly #candidates = new CandidateTree();
  readonly #cache = new Map<string, RankedLetter[]>();

  constructor(readonly index: WordIndex) {
    const context = { known: new KnownWords(index), alphabet: index.alphabet.letters };
    this.#blender = new Blender(context, { known: 0 });
  }

  /** Judges the letter that led to a position, unless `blend` can think of no word that fits. */
  judgeLastMove({ previous: position, lastMove, lastGuess }: Position): Judgement | undefined {
    if (position === undefined || typeof lastMove === "string") return undefined;
    const ranked = this.#rank(position);
    const [{ letter: best, chance: bestChance }] = ranked;
    if (bestChance === 0) return undefined;
    const chance = ranked.find(({ letter }) => letter === lastGuess)?.chance ?? 0;
    const candidates = groupSize(this.#candidates.words(position));
    return { candidates, chance, best, bestChance, regret: bestChance - chance };
  }

  #rank(position: Position): RankedLetter[] {
    const { key, turns } = position;
    const ranked =
      this.#cache.get(key) ?? this.#blender.predict(new TurnView(position, this.#candidates));
    if (turns <= MOST_TURNS_CACHED) this.#cache.set(key, ranked);
    return ranked;
  }
}
