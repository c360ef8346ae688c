import type { StrategyContext, View } from "hangman-arena/game";
import { Beam } from "../ngram/beam.js";
import { CharacterModel } from "../ngram/model.js";
import { Analogies } from "./analogies.js";
import { Corpus } from "./corpus.js";
import { InventedWords } from "./invented-words.js";
import { Trie } from "./trie.js";
import { WordWeights } from "./word-weights.js";

const ORDER = 7;
const BEAM = 300;
const SUFFIXES = { fewestStems: 5, weight: 1 };
/** Swaps of prefixes are more often a coincidence. */
const PREFIXES = { fewestStems: 15, weight: 0.4 };
/** The share of unknown words that are left to the model of spelling. */
const BY_SPELLING = 0.18;

/** Analogies that agree make a word likelier than their sum would. */
const weightOf = (evidence: number): number => 0.09 * evidence ** 1.25;

/**
 * Weighs the words that the secret may be: known ones, and unknown ones made by analogy and by
 * spelling. All the unknown words together weigh about as much as the known ones do at 1 each.
 */
export class Mixture {
  readonly #knownCount: number;
  readonly #beam: Beam;
  readonly #corpus: Corpus;
  readonly #analogies: readonly Analogies[];
  readonly #inventedByLength: InventedWords[] = [];

  constructor({ known, alphabet }: Pick<StrategyContext, "known" | "alphabet">) {
    this.#knownCount = Math.max(known.size, 1);
    this.#beam = new Beam(new CharacterModel(known, alphabet, ORDER), BEAM);
    this.#corpus = new Corpus(known, alphabet);
    const beginnings = new Trie(this.#corpus, "forward");
    const endings = new Trie(this.#corpus, "backward");
    this.#analogies = [
      new Analogies(beginnings, endings, SUFFIXES),
      new Analogies(endings, beginnings, PREFIXES),
    ];
  }

  /** `open` are the unguessed letters, and `knownWeight` is what each candidate weighs. */
  weigh(view: View, open: readonly number[], knownWeight: number): WordWeights {
    const corpus = this.#corpus;
    const blanks = Array.from(view.pattern).flatMap((shown, at) => (shown === "_" ? [at] : []));
    const shown = new Int16Array(corpus.encode(view.pattern));
    for (const place of blanks) shown[place] = -1;
    const { length } = shown;
    this.#inventedByLength[length] ??= new InventedWords(length, corpus, this.#analogies);
    const invented = this.#inventedByLength[length];
    const fitting = invented.fitting(shown, corpus.encode(view.guessed));
    const weighted = new WordWeights(length, fitting.length + BEAM + view.candidates.size);
    for (const word of fitting)
      weighted.add(invented.letters, word * length, weightOf(invented.evidence[word]));
    this.#beam.spell(view.pattern, open);
    this.#addSpellings(weighted, new Uint8Array(shown), blanks);
    for (const word of view.candidates) weighted.set(corpus.encode(word), knownWeight);
    for (const word of view.missedWords) weighted.set(corpus.encode(word), 0);
    return weighted;
  }

  /** Fills the blanks of `word` with each spelling of the beam. */
  #addSpellings(weighted: WordWeights, word: Uint8Array, blanks: readonly number[]): void {
    const beam = this.#beam;
    const filling = new Uint8Array(blanks.length);
    // A long and strange phrase may be too unlikely for a number to hold.
    const scale = BY_SPELLING * this.#knownCount * Math.max(beam.scale, 1e-200);
    for (let spelling = 0; spelling < beam.size; spelling++) {
      beam.readBlanks(spelling, filling);
      for (let blank = 0; blank < blanks.length; blank++) word[blanks[blank]] = filling[blank];
      weighted.add(word, 0, scale * beam.weights[spelling]);
    }
  }
}
