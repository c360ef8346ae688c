import { ENDING, FIELD } from "../engine/result-buffer.js";
import { FORFEIT_REASONS, type Forfeit, type Outcome } from "../game/ending.js";
import type { GameListener, NamedWord, PlayedGame } from "../game/record.js";
import { NO_LETTER } from "../words/alphabet.js";

/** A game in a result buffer's bytes. Its guesses become text only when they are read. */
class LoggedGame implements PlayedGame {
  outcome: Outcome;
  trial: number;
  turns: number;
  misses: number;
  named: NamedWord[] | undefined = undefined;
  forfeit: Forfeit | undefined = undefined;

  constructor(
    readonly wordId: number,
    private readonly page: Page,
    private readonly entry: number,
  ) {
    const { bytes, fields } = page;
    const ending = bytes[entry + FIELD.ending];
    this.outcome = ending === ENDING.won ? "won" : ending === ENDING.lost ? "lost" : "forfeit";
    this.trial = fields.getUint32(entry + FIELD.trial, true);
    this.turns = fields.getUint16(entry + FIELD.turns, true);
    this.misses = bytes[entry + FIELD.misses];
    const textBytes = fields.getUint32(entry + FIELD.textBytes, true);
    if (textBytes > 0 || ending >= ENDING.forfeit) this.readText(textBytes, ending);
  }

  get guesses(): string {
    const { bytes, alphabet } = this.page;
    let guesses = "";
    for (let at = this.entry + FIELD.path, end = at + this.turns; at < end; at++) {
      if (bytes[at] !== NO_LETTER) guesses += alphabet[bytes[at]];
    }
    return guesses;
  }

  private readText(size: number, ending: number): void {
    const { bytes } = this.page;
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

interface Page {
  readonly bytes: Buffer;
  readonly fields: DataView;
  readonly alphabet: readonly string[];
}

/** Tells of each game in a result buffer's entries. */
export function readEntries(
  entries: Uint8Array,
  alphabet: readonly string[],
  listener: GameListener,
): void {
  const bytes = Buffer.from(entries.buffer, entries.byteOffset, entries.length);
  const fields = new DataView(entries.buffer, entries.byteOffset, entries.length);
  const page = { bytes, fields, alphabet };
  for (let entry = 0, end = 0; entry < bytes.length; entry = end) {
    end = entry + fields.getUint32(entry + FIELD.size, true);
    const textAt = entry + FIELD.path + fields.getUint16(entry + FIELD.turns, true);
    for (let at = textAt + fields.getUint32(entry + FIELD.textBytes, true); at < end; at += 4)
      listener(new LoggedGame(fields.getUint32(at, true), page, entry));
  }
}
