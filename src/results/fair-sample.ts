import type { PlayedGame } from "../game/record.js";
import type { TalliedGame, Tally } from "./tally.js";

// A waiting game is kept as one number, since a run may have millions of them.
const TURNS = 1024;
const MISSES = 256;

function pack({ wordId, turns, misses, outcome }: PlayedGame): number {
  return ((wordId * TURNS + turns) * MISSES + misses) * 2 + (outcome === "won" ? 1 : 0);
}

function unpack(packed: number): TalliedGame {
  const wordId = Math.floor(packed / (2 * MISSES * TURNS));
  const rest = (packed - wordId * (2 * MISSES * TURNS)) | 0;
  return {
    wordId,
    trial: 0,
    turns: rest >> 9,
    misses: (rest >> 1) & (MISSES - 1),
    outcome: rest & 1 ? "won" : "lost",
    named: undefined,
    forfeit: undefined,
  };
}

/**
 * Tallies the games up to the first place that is missing from the order of play. Short games end
 * sooner than long ones, so counting every finished game would bias a partial result.
 */
export class FairSample {
  /** How many games were added, tallied or not. */
  size = 0;
  #nextPlace = 1;
  /** Each waiting game's place, and then the game. */
  #waiting = new Float64Array(1024);
  #waitingCount = 0;
  /** The waiting games that do not fit in a number, by a negative number that stands for each. */
  readonly #unusual = new Map<number, PlayedGame>();
  #lastKey = 0;
  #canAdvance = false;

  constructor(private readonly tally: Tally) {}

  /** A game from an earlier release has no place, and always counts. */
  add(game: PlayedGame, place: number | undefined): void {
    this.size++;
    if (2 * this.#waitingCount === this.#waiting.length) this.#makeRoom();
    if (place === undefined || place < this.#nextPlace) this.tally.add(game);
    else this.#hold(game, place);
  }

  #hold(game: PlayedGame, place: number): void {
    const packed = game.forfeit || game.named ? -++this.#lastKey : pack(game);
    if (packed < 0) this.#unusual.set(packed, game);
    this.#waiting[2 * this.#waitingCount] = place;
    this.#waiting[2 * this.#waitingCount++ + 1] = packed;
    this.#canAdvance ||= place === this.#nextPlace;
  }

  /** Brings the tally up to date. Every game counts once all have been played. */
  updateTally(isComplete = false): void {
    if (!this.#canAdvance && !isComplete) return;
    this.#canAdvance = false;
    this.#tallyBefore(isComplete ? Infinity : this.#firstMissingPlace());
  }

  #firstMissingPlace(): number {
    const isPresent = new Uint8Array(this.#waitingCount + 1);
    for (let at = 0; at < this.#waitingCount; at++) {
      const offset = this.#waiting[2 * at] - this.#nextPlace;
      if (offset < isPresent.length) isPresent[offset] = 1;
    }
    return this.#nextPlace + isPresent.indexOf(0);
  }

  #tallyBefore(limit: number): void {
    const waiting = this.#waiting;
    let kept = 0;
    for (let at = 0; at < this.#waitingCount; at++) {
      const place = waiting[2 * at];
      const packed = waiting[2 * at + 1];
      if (place < limit) {
        this.tally.add(packed < 0 ? this.#takeUnusual(packed) : unpack(packed));
      } else {
        waiting[2 * kept] = place;
        waiting[2 * kept++ + 1] = packed;
      }
    }
    this.#waitingCount = kept;
    this.#nextPlace = limit;
  }

  #takeUnusual(key: number): PlayedGame {
    const game = this.#unusual.get(key) as PlayedGame;
    this.#unusual.delete(key);
    return game;
  }

  #makeRoom(): void {
    this.updateTally();
    if (4 * this.#waitingCount <= this.#waiting.length) return;
    const larger = new Float64Array(2 * this.#waiting.length);
    larger.set(this.#waiting);
    this.#waiting = larger;
  }
}
