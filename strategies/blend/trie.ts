import type { Corpus } from "./corpus.js";

const ROOT = 0;

/** Every beginning of the known words, or, read backwards, every ending. A node is a number. */
export class Trie {
  size = 1;
  /** For each cut of the corpus, the node of the part that lies on this trie's side. */
  readonly nodeAt: Int32Array;
  readonly length: Uint8Array;
  readonly #isBackward: boolean;
  readonly #letter: Uint8Array;
  readonly #parent: Int32Array;
  /** Children are linked lists; `ROOT`, which is nobody's child, ends one. */
  readonly #firstChild: Int32Array;
  readonly #nextSibling: Int32Array;

  constructor({ letters, starts }: Corpus, direction: "forward" | "backward") {
    const most = letters.length + 1;
    this.#isBackward = direction === "backward";
    this.nodeAt = new Int32Array(most);
    this.length = new Uint8Array(most);
    this.#letter = new Uint8Array(most);
    this.#parent = new Int32Array(most);
    this.#firstChild = new Int32Array(most);
    this.#nextSibling = new Int32Array(most);
    const { nodeAt } = this;
    for (let word = 0; word + 1 < starts.length; word++) {
      const first = starts[word];
      const last = starts[word + 1] - 1;
      if (this.#isBackward) {
        for (let cut = last; cut > first; cut--)
          nodeAt[cut - 1] = this.#child(nodeAt[cut], letters[cut - 1]);
      } else {
        for (let cut = first; cut < last; cut++)
          nodeAt[cut + 1] = this.#child(nodeAt[cut], letters[cut]);
      }
    }
  }

  /** Writes a node's letters at this trie's end of the word. */
  write(node: number, word: Uint8Array): void {
    for (let left = this.length[node]; left > 0; left--, node = this.#parent[node])
      word[this.#isBackward ? word.length - left : left - 1] = this.#letter[node];
  }

  #child(parent: number, letter: number): number {
    for (let node = this.#firstChild[parent]; node !== ROOT; node = this.#nextSibling[node]) {
      if (this.#letter[node] === letter) return node;
    }
    const node = this.size++;
    this.#letter[node] = letter;
    this.#parent[node] = parent;
    this.length[node] = this.length[parent] + 1;
    this.#nextSibling[node] = this.#firstChild[parent];
    this.#firstChild[parent] = node;
    return node;
  }
}
