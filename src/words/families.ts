// Groups related words, such as walk, walks and walking, by what the list itself shows of its grammar.
// Resuming a saved run depends on these exact families, so the method must not change.
import { compareText } from "../system/text.js";

/** A shorter word is too often part of an unrelated one, as "cat" is of "cater". */
const SHORTEST_STEM = 4;
const ENDINGS_KEPT = 20;
const BEGINNINGS_KEPT = 10;
/** The very commonest endings are trusted on a word that is one letter shorter, as in "cats". */
const SUREST_ENDINGS = 4;
/** One letter in front, as in "slate", seldom makes a related word. */
const SHORTEST_BEGINNING = 2;

/** Each list has the commonest first. */
interface Affixes {
  readonly endings: readonly string[];
  readonly beginnings: readonly string[];
}

function commonest(counts: ReadonlyMap<string, number>, most: number): string[] {
  return [...counts]
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || compareText(a, b))
    .slice(0, most)
    .map(([affix]) => affix);
}

/** The endings and beginnings that most often turn one listed word into another. */
function findAffixes(listed: ReadonlyMap<string, number>): Affixes {
  const endings = new Map<string, number>();
  const beginnings = new Map<string, number>();
  const count = (counts: Map<string, number>, affix: string): void => {
    counts.set(affix, (counts.get(affix) ?? 0) + 1);
  };
  for (const word of listed.keys()) {
    for (let cut = SHORTEST_STEM; cut < word.length; cut++)
      if (listed.has(word.slice(0, cut))) count(endings, word.slice(cut));
    for (let cut = SHORTEST_BEGINNING; cut <= word.length - SHORTEST_STEM; cut++)
      if (listed.has(word.slice(cut))) count(beginnings, word.slice(0, cut));
  }
  return {
    endings: commonest(endings, ENDINGS_KEPT),
    beginnings: commonest(beginnings, BEGINNINGS_KEPT),
  };
}

/** What a word may have been before an ending was added: walk-ed, bak-ing, stopp-ed or happi-ness. */
function spellingsOf(rest: string): string[] {
  const spellings = [rest, `${rest}e`];
  if (rest.at(-1) === rest.at(-2)) spellings.push(rest.slice(0, -1));
  if (rest.endsWith("i")) spellings.push(`${rest.slice(0, -1)}y`);
  return spellings;
}

function possibleStems(word: string, { endings, beginnings }: Affixes): string[] {
  const stems: string[] = [];
  endings.forEach((ending, rank) => {
    if (!word.endsWith(ending)) return;
    const shortest = rank < SUREST_ENDINGS ? SHORTEST_STEM - 1 : SHORTEST_STEM;
    for (const stem of spellingsOf(word.slice(0, -ending.length)))
      if (stem.length >= shortest) stems.push(stem);
  });
  for (const beginning of beginnings)
    if (word.startsWith(beginning) && word.length - beginning.length >= SHORTEST_STEM)
      stems.push(word.slice(beginning.length));
  return stems;
}

/** Sets of numbers that can be joined. Each set is known by one of its members, its root. */
class DisjointSets {
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.#parents = new Int32Array(size).map((_, member) => member);
  }

  rootOf(member: number): number {
    const parents = this.#parents;
    let at = member;
    while (parents[at] !== at) {
      parents[at] = parents[parents[at]];
      at = parents[at];
    }
    return at;
  }

  join(a: number, b: number): void {
    this.#parents[this.rootOf(a)] = this.rootOf(b);
  }
}

/** Every word in its family. The result is sorted, so it is the same for any order of the words. */
export function findFamilies(list: readonly string[]): string[][] {
  const words = list.toSorted();
  const numbers = new Map(words.map((word, number) => [word, number]));
  const affixes = findAffixes(numbers);
  const sets = new DisjointSets(words.length);
  for (const [number, word] of words.entries())
    for (const stem of possibleStems(word, affixes)) sets.join(number, numbers.get(stem) ?? number);
  const families = new Map<number, string[]>();
  for (const [number, word] of words.entries()) {
    const root = sets.rootOf(number);
    if (!families.get(root)?.push(word)) families.set(root, [word]);
  }
  return [...families.values()];
}
