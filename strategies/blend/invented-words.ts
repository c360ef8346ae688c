import type { Analogies } from "./analogies.js";
import { type Corpus, OTHER } from "./corpus.js";
import { WordWeights } from "./word-weights.js";

/** A letter, its places in the secret, and the words that agree with it and all guesses before. */
interface FilterStep {
  readonly letter: number;
  readonly places: readonly number[];
  readonly words: Int32Array;
}

/** The unknown words of one length that analogies make. */
export class InventedWords {
  /** Word `n` starts at `n * length`. */
  readonly letters: Uint8Array;
  /** The sum over all the swaps that make a word. */
  readonly evidence: Float32Array;
  readonly #length: number;
  readonly #all: Int32Array;
  /** The steps for the last position. The next position usually shares all but the last few. */
  readonly #steps: FilterStep[] = [];

  constructor(length: number, corpus: Corpus, sources: readonly Analogies[]) {
    const known = [...corpus.wordsOf(length)];
    const made = new WordWeights(length, 16 * known.length);
    for (const word of known) made.set(word, 0);
    const knownCount = made.size;
    for (const source of sources) source.addWordsTo(made);
    this.#length = length;
    this.letters = made.letters.slice(knownCount * length, made.size * length);
    this.evidence = new Float32Array(made.weights.subarray(knownCount, made.size));
    this.#all = new Int32Array(this.evidence.length).map((_, word) => word);
  }

  /** The words with the guessed letters, and any other characters, just where `shown` has them. */
  fitting(shown: Int16Array, guessed: Uint8Array): Int32Array {
    const steps = this.#steps;
    let words = this.#all;
    [OTHER, ...guessed].forEach((letter, turn) => {
      const places: number[] = [];
      for (let at = 0; at < shown.length; at++) if (shown[at] === letter) places.push(at);
      if (steps[turn]?.letter !== letter || steps[turn].places.join() !== places.join()) {
        steps.length = turn;
        steps.push({ letter, places, words: this.#filter(words, letter, places[0] ?? -1, shown) });
      }
      words = steps[turn].words;
    });
    return words;
  }

  #filter(words: Int32Array, letter: number, firstPlace: number, shown: Int16Array): Int32Array {
    const { letters } = this;
    const length = this.#length;
    const kept: number[] = [];
    for (let at = 0; at < words.length; at++) {
      const start = words[at] * length;
      if (firstPlace >= 0 && letters[start + firstPlace] !== letter) continue;
      let place = 0;
      while (place < length && (letters[start + place] === letter) === (shown[place] === letter))
        place++;
      if (place === length) kept.push(words[at]);
    }
    return new Int32Array(kept);
  }
}
