import { type Family, familyOf } from "../words/family.js";
import { countLetters, countsOfOne } from "../words/letter-counts.js";
import { subfamilies } from "../words/partition.js";
import type { Shape } from "../words/shape.js";
import type { Position } from "./position.js";
import type { CandidateSource } from "./view.js";

export function unguessedCounts(family: Family, position: Position): number[] {
  const { shape, slots, start, end } = family;
  const isOneOfAToZ = end - start === 1 && shape.alphabet.letters.length === 26;
  return isOneOfAToZ
    ? countsOfOne(shape.masks[slots[start]] & ~position.guessedBits)
    : countInGeneral(family, position);
}

function countInGeneral(family: Family, position: Position): number[] {
  const counts = family.shape.alphabet.zeros();
  countLetters(family, counts, position.guessedBits);
  if (counts.length > 32) {
    for (let past = position; past.previous; past = past.previous) counts[past.letter] = 0;
  }
  return counts;
}

/** A family smaller than this is quicker to filter again than to remember. */
const WORTH_KEEPING = 48;
const MEMORY_BYTES = 96 * 2 ** 20;
const BYTES_PER_NODE = 300;

interface Node {
  readonly family: Family;
  counts?: number[];
  /** By letter, then by answer. */
  children?: Map<number | string, Node>[];
}

/** Candidates for games played one at a time. The large families that games share are remembered. */
export class CandidateTree implements CandidateSource {
  turn = 0;
  readonly #roots = new Map<Shape, Node>();
  /** The present game's positions and their nodes, by turn. */
  readonly #trail: { position: Position; node: Node }[] = [];
  readonly #scratchByTurn: Int32Array[] = [];
  #bytesKept = 0;

  family(position: Position): Family {
    return this.#node(position).family;
  }

  letterCounts(position: Position): number[] {
    const node = this.#node(position);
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
    if (this.#bytesKept > MEMORY_BYTES) {
      this.#roots.clear();
      this.#bytesKept = 0;
    }
    const root = this.#roots.get(shape) ?? { family: familyOf(shape, shape.knownSlots()) };
    this.#roots.set(shape, root);
    return root;
  }

  #narrow(parent: Node, position: Position): Node {
    const { family } = parent;
    if (family.end - family.start < WORTH_KEEPING)
      return { family: this.#filter(family, position) };
    const { shape, witness, letter } = position;
    parent.children ??= [];
    parent.children[letter] ??= this.#split(family, letter);
    const child = parent.children[letter].get(shape.answer(witness, letter));
    return child ?? { family: familyOf(shape, family.slots, 0, 0) };
  }

  #split({ shape, slots, start, end }: Family, letter: number): Map<number | string, Node> {
    const children = new Map<number | string, Node>();
    for (const family of subfamilies(familyOf(shape, slots.slice(start, end)), letter)) {
      children.set(shape.answer(family.slots[family.start], letter), { family });
    }
    this.#bytesKept += 4 * (end - start) + BYTES_PER_NODE * (children.size + 1);
    return children;
  }

  #filter({ shape, slots, start, end }: Family, { witness, letter, turns }: Position): Family {
    this.#scratchByTurn[turns] ??= new Int32Array(WORTH_KEEPING);
    const kept = this.#scratchByTurn[turns];
    const answer = shape.answer(witness, letter);
    let size = 0;
    for (let at = start; at < end; at++) {
      if (shape.answer(slots[at], letter) === answer) kept[size++] = slots[at];
    }
    return familyOf(shape, kept, 0, size);
  }
}
