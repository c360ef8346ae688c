import { type Alphabet, NO_LETTER } from "./alphabet.js";
import type { PackedWords, ShapeEntry } from "./layout.js";

/** The packed words that open alike, such as all of the form `__-__`. A word is known by its slot. */
export class Shape {
  readonly opening: string;
  readonly length: number;
  readonly first: number;
  readonly knownEnd: number;
  readonly end: number;
  readonly #masks: Int32Array;
  readonly #distinct: Uint8Array;
  readonly #letters: Uint8Array;
  /** The word in `slot` starts at `origin + slot * length` in `letters`. */
  readonly #origin: number;
  #spelled: (string | undefined)[] | undefined;

  constructor(
    entry: ShapeEntry,
    packed: PackedWords,
    readonly alphabet: Alphabet,
  ) {
    this.opening = entry.opening;
    this.length = entry.length;
    this.first = entry.first;
    this.knownEnd = entry.knownEnd;
    this.end = entry.end;
    this.#masks = packed.masks;
    this.#distinct = packed.distinct;
    this.#letters = packed.letters;
    this.#origin = entry.offset - entry.first * entry.length;
  }

  /** Which of 32 letters the word holds: letters 0 to 31 in plane 0, and so on. */
  mask(slot: number, plane: number): number {
    return this.#masks[plane * this.#distinct.length + slot];
  }

  holds(slot: number, letter: number): boolean {
    return ((this.mask(slot, letter >> 5) >>> letter) & 1) === 1;
  }

  distinctLetters(slot: number): number {
    return this.#distinct[slot];
  }

  /** A bit for each place of the letter, among the 32 places that start at `from`. */
  placeBits(slot: number, letter: number, from: number): number {
    const letters = this.#letters;
    const start = this.#origin + slot * this.length + from;
    let bits = 0;
    for (let at = start + Math.min(this.length - from, 32) - 1; at >= start; at--) {
      // No branch, since whether a place matches cannot be predicted.
      bits = (bits << 1) | (((letters[at] ^ letter) - 1) >>> 31);
    }
    return bits;
  }

  /** The knower's answer as a key, equal for words with the letter in equal places; 0 is a miss. */
  answer(slot: number, letter: number): number | string {
    if (!this.holds(slot, letter)) return 0;
    const near = this.placeBits(slot, letter, 0);
    const far = this.length > 32 ? this.placeBits(slot, letter, 32) : 0;
    return far === 0 ? near : `${near},${far}`;
  }

  /** The word with a blank for each letter that is not shown. */
  show(slot: number, isShown: (letter: number) => boolean): string {
    let at = this.#origin + slot * this.length;
    let text = "";
    for (const character of this.opening) {
      const letter = this.#letters[at++];
      text += letter !== NO_LETTER && isShown(letter) ? this.alphabet.letters[letter] : character;
    }
    return text;
  }

  word(slot: number): string {
    this.#spelled ??= new Array(this.end - this.first);
    this.#spelled[slot - this.first] ??= this.show(slot, () => true);
    return this.#spelled[slot - this.first] as string;
  }

  knownSlots(): Int32Array {
    const slots = new Int32Array(this.knownEnd - this.first);
    for (let row = 0; row < slots.length; row++) slots[row] = this.first + row;
    return slots;
  }
}
