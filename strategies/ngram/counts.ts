/** Symbols are numbered: the alphabet's letters, then `edge`, then one more. */
export interface Symbols {
  /** Stands before and after every word. */
  readonly edge: number;
  readonly count: number;
  /** Every character that is not a letter gets the last symbol. */
  of(character: string): number;
}

export function symbolsFor(alphabet: readonly string[]): Symbols {
  const numbers = new Map(alphabet.map((letter, number) => [letter, number]));
  const other = alphabet.length + 1;
  return {
    edge: alphabet.length,
    count: other + 1,
    of: (character) => numbers.get(character) ?? other,
  };
}

export const ROOT = 0;

function doubled(array: Int32Array): Int32Array {
  const grown = new Int32Array(2 * array.length);
  grown.set(array);
  return grown;
}

/** A trie of every run of up to `order` symbols in the words. A node is a number. */
export class GramCounts {
  size = 1;
  symbol: Int32Array = new Int32Array(1024);
  length: Int32Array = new Int32Array(1024);
  /** The node for the same run without its first symbol. */
  shorter: Int32Array = new Int32Array(1024);
  /** Children are linked lists; `ROOT`, which is nobody's child, ends one. */
  firstChild: Int32Array = new Int32Array(1024);
  nextSibling: Int32Array = new Int32Array(1024);
  /**
   * Kneser-Ney's count: how many different symbols come before the run. A run that is as long as
   * the order, or that starts a word, has none before it, and counts its occurrences.
   */
  count: Int32Array = new Int32Array(1024);
  /** The context of a word's first letter. */
  readonly start: number;

  constructor(
    words: Iterable<string>,
    readonly symbols: Symbols,
    readonly order: number,
  ) {
    this.start = this.contextAfter(this.#child(ROOT, symbols.edge));
    for (const word of words) {
      let context = this.start;
      for (const character of word) context = this.#observe(context, symbols.of(character));
      this.#observe(context, symbols.edge);
    }
  }

  /** The part of a run that the next symbol depends on. */
  contextAfter(node: number): number {
    return this.length[node] === this.order ? this.shorter[node] : node;
  }

  #observe(context: number, symbol: number): number {
    const node = this.#child(context, symbol);
    this.count[node]++;
    return this.contextAfter(node);
  }

  #child(parent: number, symbol: number): number {
    for (let node = this.firstChild[parent]; node !== ROOT; node = this.nextSibling[node]) {
      if (this.symbol[node] === symbol) return node;
    }
    const shorter = parent === ROOT ? ROOT : this.#child(this.shorter[parent], symbol);
    if (this.size === this.count.length) this.#grow();
    const node = this.size++;
    this.symbol[node] = symbol;
    this.length[node] = this.length[parent] + 1;
    this.shorter[node] = shorter;
    this.nextSibling[node] = this.firstChild[parent];
    this.firstChild[parent] = node;
    this.count[shorter]++;
    return node;
  }

  #grow(): void {
    this.symbol = doubled(this.symbol);
    this.length = doubled(this.length);
    this.shorter = doubled(this.shorter);
    this.firstChild = doubled(this.firstChild);
    this.nextSibling = doubled(this.nextSibling);
    this.count = doubled(this.count);
  }
}
