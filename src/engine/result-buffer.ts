// The binary form of finished games: how a worker writes them, and how the run reads them.
import { FORFEIT_REASONS, type Forfeit, MAX_ERROR_LENGTH, type Outcome } from "../game/ending.js";
import type { Position } from "../game/position.js";
import type { GameListener, NamedWord, PlayedGame } from "../game/record.js";
import type { Rules } from "../game/rules.js";
import { NO_LETTER } from "../words/alphabet.js";
import { MAX_LETTERS, MAX_WORD_LENGTH } from "../words/limits.js";
import { COUNTS_BYTES, StrategyCounts } from "./strategy-counts.js";
import { sizeOf, type Task } from "./task.js";

/**
 * An entry holds one ending and the words that came to it. These fields come first, at these
 * offsets. Then come the moves, a byte each; then in UTF-8 a line for each word named and one for
 * the error; and last the word ids, four bytes each.
 */
const FIELD = { size: 0, trial: 4, textBytes: 8, turns: 12, ending: 14, misses: 15, path: 16 };

/** A forfeit's code is `forfeit` plus the index of its reason. */
const ENDING = { won: 0, lost: 1, forfeit: 2 };

/** The buffer starts with the counts, and then the number of bytes of committed entries. */
const FIRST_ENTRY = COUNTS_BYTES + 8;
const FULL = 2 ** 22;

/** The room that a game's moves may take, named words included. */
export function maxPathBytes({ lives, wordGuesses }: Rules): number {
  return MAX_LETTERS + (wordGuesses ? lives * (4 * MAX_WORD_LENGTH + 2) : 0);
}

/** What a task has produced. It is plain data, so it can be sent to another process. */
export interface TaskResults {
  /** The games that have ended since the last reading, for `readEntries`. */
  readonly entries: Uint8Array;
  /** Everything that the strategy has counted during the task. */
  readonly counts: ReadonlyMap<string, number>;
}

/** Where a task writes its results. It is shared memory, so they outlive a worker that fails. */
export class ResultBuffer {
  readonly counts: StrategyCounts;
  readonly #bytes: Buffer;
  readonly #fields: DataView;
  readonly #committed: Uint32Array;
  #entry = FIRST_ENTRY;
  #end = FIRST_ENTRY;
  #bytesRead = 0;

  constructor(readonly memory: ArrayBufferLike) {
    this.counts = new StrategyCounts(memory);
    this.#bytes = Buffer.from(memory);
    this.#fields = new DataView(memory);
    this.#committed = new Uint32Array(memory, COUNTS_BYTES, 1);
  }

  /** An empty buffer with room for the task, in the memory of a used one if that is large enough. */
  static for({ branches, concurrency }: Task, rules: Rules, used?: ResultBuffer): ResultBuffer {
    const longestEntry = FIELD.path + maxPathBytes(rules) + 4 * MAX_ERROR_LENGTH;
    // After the buffer is full, each guess that is still awaited may end a loss and a win.
    const needed = FULL + 2 * concurrency * longestEntry + 4 * sizeOf(branches);
    const fits = used !== undefined && used.memory.byteLength >= needed;
    const buffer = new ResultBuffer(fits ? used.memory : new SharedArrayBuffer(needed + FULL));
    buffer.counts.clear();
    buffer.#committed[0] = 0;
    return buffer;
  }

  get isFull(): boolean {
    return this.#end >= FULL;
  }

  /** Starts an entry. Follow it with `addWord` for each word, and then `commit`. */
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
    Atomics.store(this.#committed, 0, this.#end - FIRST_ENTRY);
  }

  /** A copy of what is new since the last call. Another thread may still be writing. */
  read(): TaskResults {
    const start = FIRST_ENTRY + this.#bytesRead;
    this.#bytesRead = Atomics.load(this.#committed, 0);
    const entries = new Uint8Array(this.memory).slice(start, FIRST_ENTRY + this.#bytesRead);
    return { entries, counts: this.counts.totals() };
  }

  #writeText({ namedWords }: Position, forfeit: Forfeit | undefined, at: number): number {
    return this.#bytes.write([...namedWords, forfeit?.error ?? ""].join("\n"), at);
  }
}

interface Entries {
  readonly bytes: Buffer;
  readonly fields: DataView;
  readonly alphabet: readonly string[];
}

/** A game in its binary form. Its guesses become text only when they are read. */
class BufferedGame implements PlayedGame {
  outcome: Outcome;
  trial: number;
  turns: number;
  misses: number;
  named: NamedWord[] | undefined = undefined;
  forfeit: Forfeit | undefined = undefined;

  constructor(
    readonly wordId: number,
    private readonly entries: Entries,
    private readonly entry: number,
  ) {
    const { bytes, fields } = entries;
    const ending = bytes[entry + FIELD.ending];
    this.outcome = ending === ENDING.won ? "won" : ending === ENDING.lost ? "lost" : "forfeit";
    this.trial = fields.getUint32(entry + FIELD.trial, true);
    this.turns = fields.getUint16(entry + FIELD.turns, true);
    this.misses = bytes[entry + FIELD.misses];
    const textBytes = fields.getUint32(entry + FIELD.textBytes, true);
    if (textBytes > 0 || ending >= ENDING.forfeit) this.readText(textBytes, ending);
  }

  get guesses(): string {
    const { bytes, alphabet } = this.entries;
    let guesses = "";
    for (let at = this.entry + FIELD.path, end = at + this.turns; at < end; at++) {
      if (bytes[at] !== NO_LETTER) guesses += alphabet[bytes[at]];
    }
    return guesses;
  }

  private readText(size: number, ending: number): void {
    const { bytes } = this.entries;
    const pathAt = this.entry + FIELD.path;
    const lines = bytes
      .toString("utf8", pathAt + this.turns, pathAt + this.turns + size)
      .split("\n");
    for (let turn = 1; turn <= this.turns; turn++) {
      if (bytes[pathAt + turn - 1] === NO_LETTER)
        this.named = [...(this.named ?? []), { turn, word: lines.shift() as string }];
    }
    if (ending >= ENDING.forfeit)
      this.forfeit = { reason: FORFEIT_REASONS[ending - ENDING.forfeit], error: lines.join("\n") };
  }
}

/** Calls the listener with each game in the entries. */
export function readEntries(
  { buffer, byteOffset, length }: Uint8Array,
  alphabet: readonly string[],
  listener: GameListener,
): void {
  const fields = new DataView(buffer, byteOffset, length);
  const entries = { bytes: Buffer.from(buffer, byteOffset, length), fields, alphabet };
  for (let entry = 0, end = 0; entry < length; entry = end) {
    end = entry + fields.getUint32(entry + FIELD.size, true);
    const textAt = entry + FIELD.path + fields.getUint16(entry + FIELD.turns, true);
    for (let at = textAt + fields.getUint32(entry + FIELD.textBytes, true); at < end; at += 4)
      listener(new BufferedGame(fields.getUint32(at, true), entries, entry));
  }
}
