import { NO_LETTER } from "../words/alphabet.js";
import { type Family, familyOf } from "../words/family.js";
import { countLetters, countsOfFew, isFew } from "../words/letter-counts.js";
import { narrowed, subfamilies } from "../words/partition.js";
import type { Shape } from "../words/shape.js";
import type { Position } from "./position.js";
import type { CandidateSource } from "./view.js";

export function unguessedCounts(family: Family, position: Position): number[] {
  return isFew(family)
    ? countsOfFew(family, position.guessedBits)
    : countInGeneral(family, position);
}

function countInGeneral(family: Family, position: Position): number[] {
  const counts = family.shape.alphabet.zeros();
  countLetters(family, counts, position.guessedBits);
  if (counts.length > 32) {
    for (let past = position; past.previous; past = past.previous) {
      if (past.letter !== NO_LETTER) counts[past.letter] = 0;
    }
  }
  return counts;
}

function afterNaming({ shape, slots, start, end }: Family, { lastMove, wasHit }: Position): Family {
  const fits = (slot: number): boolean => (shape.word(slot) === lastMove) === wasHit;
  return familyOf(shape, slots.subarray(start, end).filter(fits));
}

/** A family smaller than this is quicker to filter again than to remember. */
const WORTH_KEEPING = 48;
const MEMORY_BYTES = 64 * 2 ** 20;
const BYTES_PER_NODE = 800;
const BYTES_PER_LINK = 150;

interface Node {
  readonly family: Family;
  counts?: number[];
  /** By letter, then by answer. */
  children?: Map<number | string, Node>[];
}

interface Memory {
  /** By pattern and misses, so that the same guesses in another order find the same node. */
  readonly nodes: Map<string, Node>;
  bytes: number;
}

/** Candidates for games played one at a time. The large families that games share are remembered. */
export class CandidateTree implements CandidateSource {
  turn = 0;
  readonly #memory: Memory;
  /** The present game's positions and their nodes, by turn. */
  readonly #trail: { position: Position; node: Node }[] = [];
  readonly #scratchByTurn: Int32Array[] = [];

  /** Games that go on at once each need a tree, and may share what `sibling` remembers. */
  constructor(sibling?: CandidateTree) {
    this.#memory = sibling ? sibling.#memory : { nodes: new Map(), bytes: 0 };
  }

  family(position: Position): Family {
    return this.#node(position).family;
  }

  letterCounts(position: Position): number[] {
    const node = this.#node(position);
    if (node.family.end - node.family.start <= 1) return unguessedCounts(node.family, position);
    node.counts ??= unguessedCounts(node.family, position);
    return node.counts.slice();
  }

  #node(position: Position): Node {
    const step = this.#trail[position.turns];
    if (step?.position === position) return step.node;
    const { previous, shape } = position;
    const node = previous ? this.#narrow(this.#node(previous), position) : this.#root(shape);
    this.#trail[position.turns] = { position, node };
    return node;
  }

  #root(shape: Shape): Node {
    if (this.#memory.bytes > MEMORY_BYTES) {
      this.#memory.nodes.clear();
      this.#memory.bytes = 0;
    }
    return this.#remembered(shape.opening, () => familyOf(shape, shape.knownSlots()));
  }

  #narrow(parent: Node, position: Position): Node {
    const { family } = parent;
    const { shape, witness, letter, turns } = position;
    if (letter === NO_LETTER) return { family: afterNaming(family, position) };
    if (family.end - family.start < WORTH_KEEPING) {
      this.#scratchByTurn[turns] ??= new Int32Array(WORTH_KEEPING);
      return { family: narrowed(family, letter, witness, this.#scratchByTurn[turns]) };
    }
    parent.children ??= [];
    parent.children[letter] ??= turns === 1 ? this.#splitRoot(family, letter) : new Map();
    const answer = shape.answer(witness, letter);
    return (
      parent.children[letter].get(answer) ?? this.#link(parent.children[letter], family, position)
    );
  }

  /** A first guess has hundreds of answers, and one pass finds them all. */
  #splitRoot({ shape, slots }: Family, letter: number): Map<number | string, Node> {
    const families = subfamilies(familyOf(shape, slots.slice()), letter);
    this.#memory.bytes += slots.byteLength + BYTES_PER_LINK * families.length;
    return new Map(
      families.map((family) => [shape.answer(family.slots[family.start], letter), { family }]),
    );
  }

  #link(siblings: Map<number | string, Node>, parent: Family, position: Position): Node {
    const { shape, witness, letter, pattern, missed, namedWords } = position;
    const key = [pattern, Array.from(missed).sort().join(""), ...namedWords].join("\n");
    const node = this.#remembered(key, () => narrowed(parent, letter, witness));
    siblings.set(shape.answer(witness, letter), node);
    this.#memory.bytes += BYTES_PER_LINK;
    return node;
  }

  #remembered(key: string, find: () => Family): Node {
    let node = this.#memory.nodes.get(key);
    if (node === undefined) {
      node = { family: find() };
      this.#memory.nodes.set(key, node);
      this.#memory.bytes += node.family.slots.byteLength + BYTES_PER_NODE;
    }
    return node;
  }
}
