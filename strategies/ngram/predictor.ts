import type { Guesser, StrategyContext, View } from "hangman-arena";
import { Beam } from "./beam.js";
import { CharacterModel } from "./model.js";

export const NGRAM_DEFAULTS = { order: 6, beam: 300 };

export interface Prediction {
  readonly letter: string;
  /** That the letter is anywhere in the word. */
  readonly chance: number;
}

/** For each letter, the share of the beam's weight that has it in a blank. */
function letterShares(beam: Beam, letters: number, places: number): Float64Array {
  const holding = new Float64Array(letters);
  const lastHolder = new Int32Array(letters).fill(-1);
  const filling = new Uint8Array(places);
  let total = 0;
  for (let spelling = 0; spelling < beam.size; spelling++) {
    const weight = beam.weights[spelling];
    total += weight;
    for (let blank = beam.readBlanks(spelling, filling) - 1; blank >= 0; blank--) {
      const letter = filling[blank];
      if (lastHolder[letter] !== spelling) holding[letter] += weight;
      lastHolder[letter] = spelling;
    }
  }
  return holding.map((weight) => weight / total);
}

/** Guesses at words that it does not know. It trains on first use, so as a fallback it is free. */
export class Predictor implements Guesser {
  #beam: Beam | undefined;

  constructor(
    private readonly context: Pick<StrategyContext, "known" | "alphabet">,
    private readonly options = NGRAM_DEFAULTS,
  ) {}

  #trained(): Beam {
    const { known, alphabet } = this.context;
    this.#beam ??= new Beam(
      new CharacterModel(known, alphabet, this.options.order),
      this.options.beam,
    );
    return this.#beam;
  }

  /** The unguessed letters, likeliest first. */
  predict({ pattern, guessed }: Pick<View, "pattern" | "guessed">): Prediction[] {
    const { alphabet } = this.context;
    const open = [...alphabet.keys()].filter((letter) => !guessed.includes(alphabet[letter]));
    const beam = this.#trained();
    beam.spell(pattern, open);
    const shares = letterShares(beam, alphabet.length, pattern.length);
    return open
      .map((letter) => ({ letter: alphabet[letter], chance: shares[letter] }))
      .sort((a, b) => b.chance - a.chance);
  }

  guess(view: View): string {
    return this.predict(view)[0].letter;
  }
}
