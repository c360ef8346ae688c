import { FORFEIT_REASONS, type Forfeit, MAX_ERROR_LENGTH, type Outcome } from "../game/ending.js";
import type { Position } from "../game/position.js";
import type { GameListener, PlayedGame } from "../results/game.js";
import { MAX_LETTERS } from "../words/limits.js";
import { sizeOf, type Task } from "./task.js";

// An entry is an ending and the words that came to it: these fields, then the guesses, a byte
// each, then the error in UTF-8, then the slots, four bytes each.
const ENTRY_BYTES = 0;
const TRIAL = 4;
const ERROR_BYTES = 8;
const ENDING = 10;
const MISSES = 11;
const TURNS = 12;
const GUESSES = 13;

// A forfeit's code is this plus the place of its reason.
const WON = 0;
const LOST = 1;
const FORFEIT = 2;

/** The book opens with the number of bytes written after it. */
const FIRST_ENTRY = 4;
const FULL = 2 ** 20;
const LONGEST_ENTRY = GUESSES + MAX_LETTERS + 4 * MAX_ERROR_LENGTH;

/** Where a task writes its finished games. It is shared memory, so they outlive a failed worker. */
export class Logbook {
  readonly #bytes: Buffer;
  readonly #fields: DataView;
  #entry = FIRST_ENTRY;
  #end = FIRST_ENTRY;

  constructor(readonly memory: ArrayBufferLike) {
    this.#bytes = Buffer.from(memory);
    this.#fields = new DataView(memory);
  }

  /** An empty book with room for the task, in the memory of a used one if that is enough. */
  static for(task: Task, used?: Logbook): Logbook {
    // After the book is full, one last guess may still end a miss and a win.
    const needed = FULL + 2 * LONGEST_ENTRY + 4 * sizeOf(task);
    const fits = used !== undefined && used.memory.byteLength >= needed;
    const book = new Logbook(fits ? used.memory : new SharedArrayBuffer(needed + FULL));
    book.#fields.setUint32(0, 0, true);
    return book;
  }

  get isFull(): boolean {
    return this.#end >= FULL;
  }

  /** Starts an entry. Follow it with `addSlot` for each word, then `commit`. */
  begin(position: Position, forfeit: Forfeit | undefined, trial: number): void {
    const bytes = this.#bytes;
    const at = this.#end;
    const ordinary = position.livesLeft > 0 ? WON : LOST;
    bytes[at + ENDING] = forfeit ? FORFEIT + FORFEIT_REASONS.indexOf(forfeit.reason) : ordinary;
    bytes[at + MISSES] = position.misses + (forfeit ? position.livesLeft : 0);
    bytes[at + TURNS] = position.turns;
    position.writePath(bytes, at + GUESSES);
    const errorAt = at + GUESSES + position.turns;
    const errorBytes = forfeit ? bytes.write(forfeit.error, errorAt) : 0;
    this.#fields.setUint32(at + TRIAL, trial, true);
    this.#fields.setUint16(at + ERROR_BYTES, errorBytes, true);
    this.#entry = at;
    this.#end = errorAt + errorBytes;
  }

  addSlot(slot: number): void {
    this.#fields.setUint32(this.#end, slot, true);
    this.#end += 4;
  }

  commit(): void {
    this.#fields.setUint32(this.#entry + ENTRY_BYTES, this.#end - this.#entry, true);
    this.#fields.setUint32(0, this.#end - FIRST_ENTRY, true);
  }

  /** A copy of the committed entries, less their first `skipped` bytes. */
  entries(skipped = 0): Uint8Array {
    return new Uint8Array(this.memory, FIRST_ENTRY, this.#fields.getUint32(0, true)).slice(skipped);
  }
}

class LoggedGame implements PlayedGame {
  slot = 0;
  trial = 0;
  outcome: Outcome = "won";
  turns = 0;
  misses = 0;
  forfeit: Forfeit | undefined;
  guessesAt = 0;

  constructor(
    readonly bytes: Uint8Array,
    readonly alphabet: readonly string[],
  ) {}

  get guesses(): string {
    let guesses = "";
    for (let turn = 0; turn < this.turns; turn++)
      guesses += this.alphabet[this.bytes[this.guessesAt + turn]];
    return guesses;
  }
}

export function readEntries(
  entries: Uint8Array,
  alphabet: readonly string[],
  listener: GameListener,
): void {
  const bytes = Buffer.from(entries.buffer, entries.byteOffset, entries.length);
  const fields = new DataView(entries.buffer, entries.byteOffset, entries.length);
  const game = new LoggedGame(bytes, alphabet);
  for (let at = 0; at < bytes.length; ) {
    const ending = bytes[at + ENDING];
    game.outcome = ending === WON ? "won" : ending === LOST ? "lost" : "forfeit";
    game.trial = fields.getUint32(at + TRIAL, true);
    game.misses = bytes[at + MISSES];
    game.turns = bytes[at + TURNS];
    game.guessesAt = at + GUESSES;
    const errorAt = game.guessesAt + game.turns;
    const slotsAt = errorAt + fields.getUint16(at + ERROR_BYTES, true);
    game.forfeit =
      ending < FORFEIT
        ? undefined
        : {
            reason: FORFEIT_REASONS[ending - FORFEIT],
            error: bytes.toString("utf8", errorAt, slotsAt),
          };
    const end = at + fields.getUint32(at + ENTRY_BYTES, true);
    for (at = slotsAt; at < end; at += 4) {
      game.slot = fields.getUint32(at, true);
      listener(game);
    }
  }
}
