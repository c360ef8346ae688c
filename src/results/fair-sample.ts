import type { PlayedGame } from "../game/record.js";
import type { Tally } from "./tally.js";

// A waiting game is three numbers, since a run may have millions of them.
const OFFSET = 0;
const WORD_ID = 1;
const SUMMARY = 2;
const FIELDS = 3;
const MAX_OFFSET = 2 ** 30 - 2;

/**
 * Tallies the games up to the first place that is missing from the order of play. Short games end
 * sooner than long ones, so counting every finished game would bias a partial result.
 */
export class FairSample {
  /** How many games were added, tallied or not. */
  size = 0;
  #nextPlace = 1;
  /** A game's offset is how far its place is past `#nextPlace`. */
  #waiting = new Int32Array(512 * FIELDS);
  #end = 0;
  #waitingForfeits: [place: number, game: PlayedGame][] = [];
  #canAdvance = false;

  constructor(private readonly tally: Pick<Tally, "add" | "addForfeit">) {}

  /** A game from an earlier release has no place, and always counts. */
  add(game: PlayedGame, place = 0): void {
    this.size++;
    if (this.#end === this.#waiting.length) this.#makeRoom();
    const offset = place - this.#nextPlace;
    if (offset < 0) {
      this.tally.add(game.wordId, game.summary);
      if (game.forfeit) this.tally.addForfeit(game, game.forfeit);
      return;
    }
    this.#hold(Math.min(offset, MAX_OFFSET), game.wordId, game.summary);
    if (game.forfeit) this.#waitingForfeits.push([place, game]);
    this.#canAdvance ||= offset === 0;
  }

  /** Brings the tally up to date. Every game counts once all have been played. */
  updateTally(isComplete = false): void {
    if (!this.#canAdvance && !isComplete) return;
    this.#canAdvance = false;
    this.#advance(isComplete ? MAX_OFFSET + 1 : this.#firstMissingOffset());
  }

  #hold(offset: number, wordId: number, summary: number): void {
    this.#waiting[this.#end + OFFSET] = offset;
    this.#waiting[this.#end + WORD_ID] = wordId;
    this.#waiting[this.#end + SUMMARY] = summary;
    this.#end += FIELDS;
  }

  #firstMissingOffset(): number {
    const isPresent = new Uint8Array(this.#end / FIELDS + 1);
    for (let at = 0; at < this.#end; at += FIELDS) {
      const offset = this.#waiting[at + OFFSET];
      if (offset < isPresent.length) isPresent[offset] = 1;
    }
    return isPresent.indexOf(0);
  }

  #advance(places: number): void {
    this.#nextPlace += places;
    this.#tallyBefore(places);
    this.#waitingForfeits = this.#waitingForfeits.filter(([place, game]) => {
      if (place < this.#nextPlace && game.forfeit) this.tally.addForfeit(game, game.forfeit);
      return place >= this.#nextPlace;
    });
  }

  #tallyBefore(places: number): void {
    const waiting = this.#waiting;
    const end = this.#end;
    this.#end = 0;
    for (let at = 0; at < end; at += FIELDS) {
      const offset = waiting[at + OFFSET];
      if (offset < places) this.tally.add(waiting[at + WORD_ID], waiting[at + SUMMARY]);
      else this.#hold(offset - places, waiting[at + WORD_ID], waiting[at + SUMMARY]);
    }
  }

  #makeRoom(): void {
    this.updateTally();
    if (2 * this.#end <= this.#waiting.length) return;
    const larger = new Int32Array(2 * this.#waiting.length);
    larger.set(this.#waiting);
    this.#waiting = larger;
  }
}
