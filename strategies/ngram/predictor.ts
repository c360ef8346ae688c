import type { Guesser, StrategyContext, View } from "hangman-arena";
import { Beam } from "./beam.js";
import { CharacterModel } from "./model.js";

export const NGRAM_DEFAULTS = { order: 6, beam: 300 };

export interface Prediction {
  readonly letter: string;
  /** That the letter is anywhere in the word. */
  readonly chance: number;
}

/** Guesses at words that it does not know. It trains on first use, so as a fallback it is free. */
export class Predictor implements Guesser {
  #beam: Beam | undefined;

  constructor(
    private readonly context: Pick<StrategyContext, "known" | "alphabet">,
    private readonly options = NGRAM_DEFAULTS,
  ) {}

  train(): Beam {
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
    return this.train()
      .letterChances(pattern, open)
      .map((chance, at) => ({ letter: alphabet[open[at]], chance }))
      .sort((a, b) => b.chance - a.chance);
  }

  guess(view: View): string {
    return this.predict(view)[0].letter;
  }
}
