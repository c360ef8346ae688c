import { NO_LETTER } from "../words/alphabet.js";
import { countLetters, countsOfFew, isFew, weighLetters } from "../words/letter-counts.js";
import { splitByAnswer, wordsAnsweringAs } from "../words/partition.js";
import type { Answer, Shape } from "../words/shape.js";
import { filterWords, type WordGroup, wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import type { Position } from "./position.js";
import type { CandidateSource } from "./view.js";

export function unguessedCounts(words: WordGroup, position: Position): number[] {
  return isFew(words) ? countsOfFew(words, position.guessedBits) : countInGeneral(words, position);
}

function countInGeneral(words: WordGroup, position: Position): number[] {
  const counts = words.shape.alphabet.zeros();
  countLetters(words, counts, position.guessedBits);
  return withoutLaterGuessed(counts, position);
}

export function unguessedWeights(words: WordGroup, position: Position): number[] {
  if (words.shape.weights === undefined) return unguessedCounts(words, position);
  const sums = words.shape.alphabet.zeros();
  weighLetters(words, sums, position.guessedBits);
  return withoutLaterGuessed(sums, position);
}

/** Clears the guessed letters that `guessedBits` has no room for, which are those after the 32nd. */
function withoutLaterGuessed(sums: number[], position: Position): number[] {
  if (sums.length > 32) {
    for (let past = position; past.previous; past = past.previous) {
      if (past.letter !== NO_LETTER) sums[past.letter] = 0;
    }
  }
  return sums;
}

/** A group smaller than this is quicker to filter again than to remember. */
const WORTH_KEEPING = 48;
/** A group of this size has hundreds of answers to a letter, and one pass finds them all. */
const WORTH_SPLITTING = 1000;
/** But a random guesser needs only a few, so that pass waits until this many have been needed. */
const MANY_ANSWERS = 6;
const CACHE_BYTES = 64 * 2 ** 20;
const BYTES_PER_NODE = 800;
const BYTES_PER_LINK = 150;

interface Node {
  readonly words: WordGroup;
  counts?: number[];
  weights?: number[];
  /** By letter, then by answer. */
  children?: Map<Answer, Node>[];
}

interface NodeCache {
  /** By pattern and misses, so that the same guesses in another order find the same node. */
  readonly nodes: Map<string, Node>;
  bytes: number;
  /** Where the known words are, if they were not packed with the positions' own words. */
  index?: WordIndex;
}

/** Finds candidates for games played one at a time. It caches large groups, which games share. */
export class CandidateTree implements CandidateSource {
  turn = 0;
  readonly #cache: NodeCache;
  /** The present game's positions and their nodes, by turn. */
  readonly #nodesByTurn: { position: Position; node: Node }[] = [];
  readonly #scratchByTurn: Int32Array[] = [];

  /** Concurrent games each need their own tree, but can share the cache of a `sibling`. */
  constructor(sibling?: CandidateTree) {
    this.#cache = sibling ? sibling.#cache : { nodes: new Map(), bytes: 0 };
  }

  /** For positions whose words were packed apart from the known words, in the same alphabet. */
  static inIndex(index: WordIndex): CandidateTree {
    const tree = new CandidateTree();
    tree.#cache.index = index;
    return tree;
  }

  words(position: Position): WordGroup {
    return this.#node(position).words;
  }

  letterCounts(position: Position): number[] {
    const node = this.#node(position);
    if (node.words.end - node.words.start <= 1) return unguessedCounts(node.words, position);
    node.counts ??= unguessedCounts(node.words, position);
    return node.counts.slice();
  }

  letterWeights(position: Position): number[] {
    const node = this.#node(position);
    if (node.words.end - node.words.start <= 1) return unguessedWeights(node.words, position);
    node.weights ??= unguessedWeights(node.words, position);
    return node.weights.slice();
  }

  #node(position: Position): Node {
    const step = this.#nodesByTurn[position.turns];
    if (step?.position === position) return step.node;
    const { previous, shape } = position;
    const node = previous ? this.#narrow(this.#node(previous), position) : this.#root(shape);
    this.#nodesByTurn[position.turns] = { position, node };
    return node;
  }

  #root(shape: Shape): Node {
    if (this.#cache.bytes > CACHE_BYTES) {
      this.#cache.nodes.clear();
      this.#cache.bytes = 0;
    }
    return this.#cached(shape.opening, () => {
      const known =
        this.#cache.index?.shapes.find(({ opening }) => opening === shape.opening) ?? shape;
      return wordGroup(known, known.knownIds());
    });
  }

  #narrow(parent: Node, position: Position): Node {
    const { words } = parent;
    const { shape, exampleWord, letter, turns } = position;
    if (letter === NO_LETTER)
      return {
        words: filterWords(words, (word) => (word === position.lastMove) === position.wasHit),
      };
    const size = words.end - words.start;
    if (size < WORTH_KEEPING) {
      this.#scratchByTurn[turns] ??= new Int32Array(WORTH_KEEPING);
      const scratch = this.#scratchByTurn[turns];
      return { words: wordsAnsweringAs(words, letter, exampleWord, scratch, shape) };
    }
    parent.children ??= [];
    parent.children[letter] ??= new Map();
    const siblings = parent.children[letter];
    const answer = shape.answer(exampleWord, letter);
    if (size >= WORTH_SPLITTING && siblings.size === MANY_ANSWERS && !siblings.has(answer))
      this.#splitAll(siblings, words, letter);
    return siblings.get(answer) ?? this.#link(siblings, words, position);
  }

  #splitAll(
    siblings: Map<Answer, Node>,
    { shape, wordIds, start, end }: WordGroup,
    letter: number,
  ): void {
    const groups = splitByAnswer(wordGroup(shape, wordIds.slice(start, end)), letter);
    this.#cache.bytes += 4 * (end - start) + BYTES_PER_LINK * groups.size;
    for (const [answer, words] of groups)
      if (!siblings.has(answer)) siblings.set(answer, { words });
  }

  #link(siblings: Map<Answer, Node>, parent: WordGroup, position: Position): Node {
    const { shape, exampleWord, letter, key } = position;
    const node = this.#cached(key, () =>
      wordsAnsweringAs(parent, letter, exampleWord, undefined, shape),
    );
    siblings.set(shape.answer(exampleWord, letter), node);
    this.#cache.bytes += BYTES_PER_LINK;
    return node;
  }

  #cached(key: string, find: () => WordGroup): Node {
    let node = this.#cache.nodes.get(key);
    if (node === undefined) {
      node = { words: find() };
      this.#cache.nodes.set(key, node);
      this.#cache.bytes += node.words.wordIds.byteLength + BYTES_PER_NODE;
    }
    return node;
  }
}
