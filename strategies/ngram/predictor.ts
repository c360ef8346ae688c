import type { Guesser, StrategyContext, View } from "hangman-arena/game";
import { Beam } from "./beam.js";
import { CharacterModel } from "./model.js";

export const NGRAM_DEFAULTS = { order: 6, beam: 300 };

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

  guess({ pattern, guessed }: View): string {
    const { known, alphabet } = this.context;
    const { order, beam: width } = this.options;
    const open = [...alphabet.keys()].filter((letter) => !guessed.includes(alphabet[letter]));
    this.#beam ??= new Beam(new CharacterModel(known, alphabet, order), width);
    this.#beam.spell(pattern, open);
    const shares = letterShares(this.#beam, alphabet.length, pattern.length);
    return alphabet[open.reduce((best, letter) => (shares[letter] > shares[best] ? letter : best))];
  }
}
