import { FORFEIT_REASONS, type Forfeit, MAX_ERROR_LENGTH } from "../game/ending.js";
import type { Position } from "../game/position.js";
import type { Rules } from "../game/rules.js";
import { MAX_LETTERS, MAX_WORD_LENGTH } from "../words/limits.js";
import { sizeOf, type Task } from "./task.js";

/**
 * An entry is an ending and the words that came to it: these fields, then the path, a byte a move,
 * then in UTF-8 a line for each word named and the error, then the word ids, four bytes each.
 */
export const FIELD = {
  size: 0,
  trial: 4,
  textBytes: 8,
  turns: 12,
  ending: 14,
  misses: 15,
  path: 16,
} as const;

/** A forfeit's code is `forfeit` plus the place of its reason. */
export const ENDING = { won: 0, lost: 1, forfeit: 2 } as const;

/** The book opens with the number of bytes written after it. Shared memory copies faster from 8. */
const FIRST_ENTRY = 8;
const FULL = 2 ** 22;

/** The room that a game's moves may take, named words included. */
export function maxPathBytes({ lives, wordGuesses }: Rules): number {
  return MAX_LETTERS + (wordGuesses ? lives * (4 * MAX_WORD_LENGTH + 2) : 0);
}

/** Where a task writes its finished games. It is shared memory, so they outlive a failed worker. */
export class ResultBuffer {
  readonly #bytes: Buffer;
  readonly #fields: DataView;
  #entry = FIRST_ENTRY;
  #end = FIRST_ENTRY;

  constructor(readonly memory: ArrayBufferLike) {
    this.#bytes = Buffer.from(memory);
    this.#fields = new DataView(memory);
  }

  /** An empty book with room for the task, in the memory of a used one if that is enough. */
  static for({ branches, concurrency }: Task, rules: Rules, used?: ResultBuffer): ResultBuffer {
    const longestEntry = FIELD.path + maxPathBytes(rules) + 4 * MAX_ERROR_LENGTH;
    // After the book is full, each game slot's last guess may still end a miss and a win.
    const needed = FULL + 2 * concurrency * longestEntry + 4 * sizeOf(branches);
    const fits = used !== undefined && used.memory.byteLength >= needed;
    const book = new ResultBuffer(fits ? used.memory : new SharedArrayBuffer(needed + FULL));
    book.#fields.setUint32(0, 0, true);
    return book;
  }

  get isFull(): boolean {
    return this.#end >= FULL;
  }

  /** Starts an entry. Follow it with `addWord` for each word, then `commit`. */
  begin(
    position: Position,
    forfeit: Forfeit | undefined,
    trial: number,
    wordGuesses: boolean,
  ): void {
    const bytes = this.#bytes;
    const at = this.#end;
    const ordinary = position.livesLeft > 0 ? ENDING.won : ENDING.lost;
    bytes[at + FIELD.ending] = forfeit
      ? ENDING.forfeit + FORFEIT_REASONS.indexOf(forfeit.reason)
      : ordinary;
    bytes[at + FIELD.misses] = position.misses + (forfeit ? position.livesLeft : 0);
    position.writePath(bytes, at + FIELD.path);
    const textAt = at + FIELD.path + position.turns;
    const textBytes = forfeit || wordGuesses ? this.#writeText(position, forfeit, textAt) : 0;
    this.#fields.setUint16(at + FIELD.turns, position.turns, true);
    this.#fields.setUint32(at + FIELD.trial, trial, true);
    this.#fields.setUint32(at + FIELD.textBytes, textBytes, true);
    this.#entry = at;
    this.#end = textAt + textBytes;
  }

  addWord(wordId: number): void {
    this.#fields.setUint32(this.#end, wordId, true);
    this.#end += 4;
  }

  commit(): void {
    this.#fields.setUint32(this.#entry + FIELD.size, this.#end - this.#entry, true);
    this.#fields.setUint32(0, this.#end - FIRST_ENTRY, true);
  }

  /** A copy of the committed entries, less their first `skipped` bytes. */
  entries(skipped = 0): Uint8Array {
    return new Uint8Array(this.memory, FIRST_ENTRY, this.#fields.getUint32(0, true)).slice(skipped);
  }

  #writeText({ namedWords }: Position, forfeit: Forfeit | undefined, at: number): number {
    return this.#bytes.write([...namedWords, forfeit?.error ?? ""].join("\n"), at);
  }
}
