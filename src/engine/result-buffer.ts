// The binary form of finished games: how a worker writes them, and how the run reads them.
import { type Forfeit, MAX_ERROR_LENGTH, type Outcome } from "../game/ending.js";
import type { Position } from "../game/position.js";
import {
  type GameListener,
  type GameSummary,
  missesOf,
  type NamedWord,
  outcomeOf,
  type PlayedGame,
  summarize,
  turnsOf,
} from "../game/record.js";
import type { Rules } from "../game/rules.js";
import { NO_LETTER } from "../words/alphabet.js";
import { MAX_LETTERS, MAX_WORD_LENGTH } from "../words/limits.js";
import { sizeOf, type Task } from "./task.js";

/**
 * An entry holds one ending and the words that came to it. These fields come first, at these
 * offsets. Then come the moves, a byte each; then in UTF-8 a line for each word named, and for a
 * forfeit its reason and error; and last the word ids, four bytes each.
 */
const FIELD = { size: 0, trial: 4, textBytes: 8, summary: 12, path: 16 };

const FULL = 2 ** 22;

/** The room that a game's moves may take, named words included. */
export function maxPathBytes({ lives, wordGuesses }: Rules): number {
  return MAX_LETTERS + (wordGuesses ? lives * (4 * MAX_WORD_LENGTH + 2) : 0);
}

/** The room that a task's results may take. */
export function resultBytes({ branches, concurrency }: Task, rules: Rules): number {
  const longestEntry = FIELD.path + maxPathBytes(rules) + 4 * MAX_ERROR_LENGTH + 16;
  // After the buffer is full, each guess that is still awaited may end a loss and a win.
  return FULL + 2 * concurrency * longestEntry + 4 * sizeOf(branches);
}

/** Where a task writes its finished games. */
export class ResultBuffer {
  readonly #fields: DataView;
  readonly #wordGuesses: boolean;
  #entry = 0;
  #end = 0;
  #bytesRead = 0;

  constructor(
    private readonly bytes: Buffer,
    /** Holds the number of bytes of whole entries. */
    private readonly committed: Uint32Array,
    { wordGuesses }: Rules,
  ) {
    this.#fields = new DataView(bytes.buffer, bytes.byteOffset);
    this.#wordGuesses = wordGuesses;
  }

  get isFull(): boolean {
    return this.#end >= FULL;
  }

  /** Starts an entry. Follow it with `addWord` for each word, and then `commit`. */
  begin(position: Position, forfeit: Forfeit | undefined, trial: number): void {
    const { turns, misses, livesLeft, letter } = position;
    const at = this.#end;
    const summary = forfeit
      ? summarize("forfeit", turns, misses + livesLeft)
      : summarize(livesLeft > 0 ? "won" : "lost", turns, misses, letter === NO_LETTER);
    position.writePath(this.bytes, at + FIELD.path);
    const textAt = at + FIELD.path + turns;
    const textBytes = forfeit || this.#wordGuesses ? this.#writeText(position, forfeit, textAt) : 0;
    this.#fields.setInt32(at + FIELD.summary, summary, true);
    this.#fields.setInt32(at + FIELD.trial, trial, true);
    this.#fields.setInt32(at + FIELD.textBytes, textBytes, true);
    this.#entry = at;
    this.#end = textAt + textBytes;
  }

  addWord(wordId: number): void {
    this.#fields.setInt32(this.#end, wordId, true);
    this.#end += 4;
  }

  commit(): void {
    this.#fields.setInt32(this.#entry + FIELD.size, this.#end - this.#entry, true);
    Atomics.store(this.committed, 0, this.#end);
  }

  /** A copy of the entries that are new since the last call. */
  read(): Uint8Array {
    const start = this.#bytesRead;
    this.#bytesRead = Atomics.load(this.committed, 0);
    return new Uint8Array(this.bytes.subarray(start, this.#bytesRead));
  }

  #writeText({ namedWords }: Position, forfeit: Forfeit | undefined, at: number): number {
    const lines = forfeit ? [...namedWords, forfeit.reason, forfeit.error] : namedWords;
    return this.bytes.write(lines.join("\n"), at);
  }
}

interface Entries {
  readonly bytes: Buffer;
  readonly fields: DataView;
  readonly alphabet: readonly string[];
}

/** A game in its binary form. Its guesses become text only when they are read. */
class BufferedGame implements PlayedGame {
  named: NamedWord[] | undefined = undefined;
  forfeit: Forfeit | undefined = undefined;

  constructor(
    readonly wordId: number,
    readonly trial: number,
    readonly summary: GameSummary,
    private readonly entries: Entries,
    private readonly pathAt: number,
  ) {}

  get outcome(): Outcome {
    return outcomeOf(this.summary);
  }

  get misses(): number {
    return missesOf(this.summary);
  }

  get guesses(): string {
    const { bytes, alphabet } = this.entries;
    let guesses = "";
    for (let at = this.pathAt, end = at + turnsOf(this.summary); at < end; at++) {
      if (bytes[at] !== NO_LETTER) guesses += alphabet[bytes[at]];
    }
    return guesses;
  }

  readText(start: number, end: number): void {
    const { bytes } = this.entries;
    const lines = bytes.toString("utf8", start, end).split("\n");
    for (let at = this.pathAt; at < start; at++) {
      if (bytes[at] !== NO_LETTER) continue;
      this.named ??= [];
      this.named.push({ turn: at - this.pathAt + 1, word: lines.shift() as string });
    }
    const [reason, ...error] = lines;
    if (reason) this.forfeit = { reason: reason as Forfeit["reason"], error: error.join("\n") };
  }
}

/** Calls the listener with each game in the entry, and returns where the next entry starts. */
function readEntry(entries: Entries, entry: number, listener: GameListener): number {
  const { fields } = entries;
  const end = entry + fields.getInt32(entry + FIELD.size, true);
  const trial = fields.getInt32(entry + FIELD.trial, true);
  const summary = fields.getInt32(entry + FIELD.summary, true);
  const textAt = entry + FIELD.path + turnsOf(summary);
  const wordsAt = textAt + fields.getInt32(entry + FIELD.textBytes, true);
  for (let at = wordsAt; at < end; at += 4) {
    const wordId = fields.getInt32(at, true);
    const game = new BufferedGame(wordId, trial, summary, entries, entry + FIELD.path);
    if (wordsAt > textAt) game.readText(textAt, wordsAt);
    listener(game);
  }
  return end;
}

/** Calls the listener with each game in the entries. */
export function readEntries(
  { buffer, byteOffset, length }: Uint8Array,
  alphabet: readonly string[],
  listener: GameListener,
): void {
  const fields = new DataView(buffer, byteOffset, length);
  const entries = { bytes: Buffer.from(buffer, byteOffset, length), fields, alphabet };
  for (let entry = 0; entry < length; ) entry = readEntry(entries, entry, listener);
}
