import type { Trie } from "./trie.js";

const SHORTEST_STEM = 3;
export const LONGEST_AFFIX = 6;
/** A stem with more affixes than this is not a real one, and its pairs would take too long. */
const MOST_AFFIXES = 1000;

/** For each key, a list of numbers: `items` from `starts[key]` up to `starts[key + 1]`. */
export interface ListsByKey {
  readonly starts: Int32Array;
  readonly items: Int32Array;
}

/** Which stems make known words with which affixes. A stem is its node; affixes are numbered. */
export interface StemGraph {
  /** Each affix's node. */
  readonly affixNodes: readonly number[];
  readonly affixesByStem: ListsByKey;
  readonly stemsByAffix: ListsByKey;
}

function groupByKey(values: Int32Array, keys: Int32Array, keyCount: number): ListsByKey {
  const starts = new Int32Array(keyCount + 1);
  const items = new Int32Array(values.length);
  for (let at = 0; at < keys.length; at++) starts[keys[at]]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  for (let at = 0; at < keys.length; at++) items[--starts[keys[at]]] = values[at];
  return { starts, items };
}

/** The cuts that split a word into a stem and an affix. */
function cutsOf(stems: Trie, affixes: Trie): Int32Array {
  const cuts = new Int32Array(stems.nodeAt.length);
  const uses = new Int32Array(stems.size);
  let count = 0;
  for (let cut = 0; cut < cuts.length; cut++) {
    const stem = stems.nodeAt[cut];
    if (stems.length[stem] < SHORTEST_STEM || affixes.length[affixes.nodeAt[cut]] > LONGEST_AFFIX)
      continue;
    uses[stem]++;
    cuts[count++] = cut;
  }
  let kept = 0;
  for (let at = 0; at < count; at++) {
    if (uses[stems.nodeAt[cuts[at]]] <= MOST_AFFIXES) cuts[kept++] = cuts[at];
  }
  return cuts.subarray(0, kept);
}

/** Leaves out the affixes that have fewer than `fewestStems`. */
export function stemGraph(stems: Trie, affixes: Trie, fewestStems: number): StemGraph {
  const cuts = cutsOf(stems, affixes);
  const uses = new Int32Array(affixes.size);
  for (let at = 0; at < cuts.length; at++) uses[affixes.nodeAt[cuts[at]]]++;
  const numbers = new Int32Array(affixes.size).fill(-1);
  const affixNodes: number[] = [];
  let links = 0;
  for (let node = 0; node < affixes.size; node++) {
    if (uses[node] < fewestStems) continue;
    numbers[node] = affixNodes.push(node) - 1;
    links += uses[node];
  }
  const stemOf = new Int32Array(links);
  const affixOf = new Int32Array(links);
  for (let at = 0; at < cuts.length; at++) {
    const affix = numbers[affixes.nodeAt[cuts[at]]];
    if (affix < 0) continue;
    stemOf[--links] = stems.nodeAt[cuts[at]];
    affixOf[links] = affix;
  }
  return {
    affixNodes,
    affixesByStem: groupByKey(affixOf, stemOf, stems.size),
    stemsByAffix: groupByKey(stemOf, affixOf, affixNodes.length),
  };
}
