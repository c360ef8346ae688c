import { type ListsByKey, LONGEST_AFFIX, type StemGraph, stemGraph } from "./stem-graph.js";
import type { Trie } from "./trie.js";
import type { WordWeights } from "./word-weights.js";

/** A swap replaces one affix with another. It counts if it works for this share of the stems. */
const LEAST_CONFIDENCE = 0.05;
/** Words with less evidence than this are very many, and almost never right. */
const LEAST_EVIDENCE = 0.005;
/** Bounds the memory on lists of millions of words. A dictionary makes under half as many. */
const MOST_WORDS_OF_A_LENGTH = 2 ** 21;
const LENGTHS = LONGEST_AFFIX + 1;

/** A swap that nearly always makes a known word says far more than one that often fails. */
const evidenceOf = (confidence: number): number => confidence ** 2 / (1.05 - confidence);

/** How much weight the swaps of one kind of affix get. */
interface AffixWeights {
  /** A swap counts if this many stems make it. */
  readonly fewestStems: number;
  readonly weight: number;
}

/** At `affix * LENGTHS + length`, the affixes of that length that may take its place. */
interface Swaps extends ListsByKey {
  readonly evidence: Float32Array;
}

/** Returns the affixes that share a stem with this one, and adds to `shared` how many stems. */
function partnersOf(affix: number, graph: StemGraph, shared: Int32Array): number[] {
  const { starts, items } = graph.affixesByStem;
  const { starts: firstStem, items: stems } = graph.stemsByAffix;
  const partners: number[] = [];
  for (let link = firstStem[affix]; link < firstStem[affix + 1]; link++) {
    for (let at = starts[stems[link]], end = starts[stems[link] + 1]; at < end; at++) {
      if (shared[items[at]]++ === 0) partners.push(items[at]);
    }
  }
  return partners;
}

function findSwaps(graph: StemGraph, affixes: Trie, { fewestStems, weight }: AffixWeights): Swaps {
  const lengths = graph.affixNodes.map((node) => affixes.length[node]);
  const shared = new Int32Array(lengths.length);
  const starts = [0];
  const items: number[] = [];
  const evidence: number[] = [];
  for (let from = 0; from < lengths.length; from++) {
    const partners = partnersOf(from, graph, shared);
    const needed = Math.max(fewestStems, LEAST_CONFIDENCE * shared[from]);
    const strong = partners.filter((to) => to !== from && shared[to] >= needed);
    for (let length = 0; length < LENGTHS; length++) {
      for (const to of strong) {
        if (lengths[to] !== length) continue;
        items.push(to);
        evidence.push(weight * evidenceOf(shared[to] / shared[from]));
      }
      starts.push(items.length);
    }
    for (const to of partners) shared[to] = 0;
  }
  return {
    starts: new Int32Array(starts),
    items: new Int32Array(items),
    evidence: new Float32Array(evidence),
  };
}

/**
 * Words made by analogy: as many stems that take -ing also take -ed, a stem that is known with -ing
 * may well have a word in -ed. With the two tries exchanged, the affixes are prefixes.
 */
export class Analogies {
  readonly #stems: Trie;
  readonly #affixes: Trie;
  readonly #affixNodes: readonly number[];
  readonly #affixesByStem: ListsByKey;
  readonly #swaps: Swaps;
  /** The affixes that swaps give the current stem, and the evidence for each affix. */
  readonly #made: Int32Array;
  readonly #sums: Float64Array;

  constructor(stems: Trie, affixes: Trie, weights: AffixWeights) {
    const graph = stemGraph(stems, affixes, weights.fewestStems);
    this.#stems = stems;
    this.#affixes = affixes;
    this.#affixNodes = graph.affixNodes;
    this.#affixesByStem = graph.affixesByStem;
    this.#swaps = findSwaps(graph, affixes, weights);
    this.#made = new Int32Array(graph.affixNodes.length);
    this.#sums = new Float64Array(graph.affixNodes.length);
  }

  /** Adds its evidence for every word of the table's length that a swap makes. */
  addWordsTo(table: WordWeights): void {
    const sums = this.#sums;
    const word = new Uint8Array(table.length);
    for (let stem = 0; stem < this.#stems.size && table.size < MOST_WORDS_OF_A_LENGTH; stem++) {
      const rest = word.length - this.#stems.length[stem];
      const count = rest >= 0 && rest <= LONGEST_AFFIX ? this.#sumEvidence(stem, rest) : 0;
      if (count > 0) this.#stems.write(stem, word);
      for (let at = 0; at < count; at++) {
        const affix = this.#made[at];
        if (sums[affix] >= LEAST_EVIDENCE) {
          this.#affixes.write(this.#affixNodes[affix], word);
          table.add(word, 0, sums[affix]);
        }
        sums[affix] = 0;
      }
    }
  }

  /** Sets `#made` and `#sums` for the affixes of one length, and returns how many they are. */
  #sumEvidence(stem: number, length: number): number {
    const { starts: firstAffix, items: affixes } = this.#affixesByStem;
    const { starts, items, evidence } = this.#swaps;
    const sums = this.#sums;
    let count = 0;
    for (let link = firstAffix[stem]; link < firstAffix[stem + 1]; link++) {
      const key = affixes[link] * LENGTHS + length;
      for (let at = starts[key], end = starts[key + 1]; at < end; at++) {
        if (sums[items[at]] === 0) this.#made[count++] = items[at];
        sums[items[at]] += evidence[at];
      }
    }
    return count;
  }
}
