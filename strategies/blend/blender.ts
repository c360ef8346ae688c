import type { Guesser, View } from "hangman-arena/game";
import { type GuesserContext, LOOKAHEAD_WIDTH, SearchingGuesser } from "../search/guesser.js";
import { Mixture } from "./mixture.js";
import { Rollout } from "./rollout.js";
import type { WordWeights } from "./word-weights.js";

export const BLEND_DEFAULTS = { known: 0.5 };

/** Candidates count for this much more, which evens out the wins on known and unknown secrets. */
const KNOWN_BONUS = 1.3;
/** With this many candidates, they are also a fair sample of the unknown words that fit. */
const MANY_CANDIDATES = 200;
/** It simulates this many letters, if they are at least half as likely as the best. */
const LETTERS_TO_SIMULATE = 6;
/** Words with less of the weight than this are left out of a rollout. */
const LEAST_SHARE = 2e-4;
/** A miss also costs this share of a game, as the secret may be a word that was left out. */
const MISS_COST = 0.1;
/** A word is named only when it is this sure: a wrong one costs a life and rules out no letter. */
const SURE_ENOUGH = 0.99;

export interface RankedLetter {
  readonly letter: string;
  /** The chance that the letter is in the word. */
  readonly chance: number;
}

/** The words that the secret may be on one turn, and what follows from them. */
interface Estimate {
  readonly weighted: WordWeights;
  readonly total: number;
  /** The unguessed letters, likeliest first. */
  readonly open: readonly number[];
  /** By letter, the chance that it is in the word. */
  readonly chances: Float64Array;
}

/** Of the likeliest letters, the one that loses the least when the game is played out. */
function safestLetter({ weighted, total, open, chances }: Estimate, lives: number): number {
  const rollout = new Rollout(weighted, LEAST_SHARE * total, open);
  let best = { letter: open[0], cost: Number.POSITIVE_INFINITY };
  for (const [rank, letter] of open.slice(0, LETTERS_TO_SIMULATE).entries()) {
    const missCost = MISS_COST * (1 - chances[letter]);
    if (missCost >= best.cost || chances[letter] < chances[open[0]] / 2) break;
    const cost = missCost + rollout.lostAfter(rank, lives) / total;
    if (cost < best.cost) best = { letter, cost };
  }
  return best.letter;
}

/** Guesses a word that it may or may not know. It learns on first use, or in `learn`. */
export class Blender implements Guesser {
  #mixture: Mixture | undefined;
  readonly #lookahead: SearchingGuesser;

  constructor(
    private readonly context: GuesserContext,
    private readonly options = BLEND_DEFAULTS,
  ) {
    this.#lookahead = new SearchingGuesser(context, LOOKAHEAD_WIDTH);
  }

  /** Learns the known words now, so that no guess has to wait for that. */
  learn(): this {
    this.#mixture ??= new Mixture(this.context);
    return this;
  }

  /** The unguessed letters, likeliest first. */
  predict(view: View): RankedLetter[] {
    const { open, chances } = this.#estimate(view);
    return open.map((letter) => ({
      letter: this.context.alphabet[letter],
      chance: chances[letter],
    }));
  }

  guess(view: View): string {
    const { alphabet } = this.context;
    const { candidates } = view;
    if (candidates.size > 0 && this.options.known === 1) return this.#lookahead.guess(view);
    if (candidates.size >= MANY_CANDIDATES) {
      const counts = candidates.letterCounts();
      return alphabet[counts.indexOf(Math.max(...counts))];
    }
    const estimate = this.#estimate(view);
    return this.#wordToName(estimate, view) ?? alphabet[safestLetter(estimate, view.livesLeft)];
  }

  #estimate(view: View): Estimate {
    const { alphabet } = this.context;
    const { known } = this.options;
    const open = [...alphabet.keys()].filter((letter) => !view.guessed.includes(alphabet[letter]));
    // Kept finite and above 0, so that the candidates still count when nothing else fits.
    const odds = Math.min(Math.max((KNOWN_BONUS * known) / (1 - known), 1e-250), 1e250);
    this.#mixture ??= new Mixture(this.context);
    const weighted = this.#mixture.weigh(view, open, odds);
    const total = weighted.total || 1;
    const chances = weighted.letterWeights().map((weight) => weight / total);
    return { weighted, total, open: open.sort((a, b) => chances[b] - chances[a]), chances };
  }

  #wordToName({ weighted, total }: Estimate, view: View): string | undefined {
    const { alphabet, wordGuesses } = this.context;
    if (!wordGuesses) return undefined;
    const { letters, weight } = weighted.heaviest();
    if (weight / total < SURE_ENOUGH) return undefined;
    const word = Array.from(view.pattern, (shown, at) => alphabet[letters[at]] ?? shown).join("");
    // The rules would read a made-up word whose marks combine as another word.
    return word === word.normalize() ? word : undefined;
  }
}
