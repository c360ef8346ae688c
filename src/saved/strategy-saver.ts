import type { PlayedGame } from "../game/record.js";
import { type Details, joinDetails } from "../results/details.js";
import type { Failure } from "../system/errors.js";
import type { SavedStrategy } from "./format.js";

/** Turns one strategy's games into lines. Its notes and counts go on the line of its next game. */
export class StrategySaver {
  /** Why it could not start, or could not go on. */
  failure: Failure | undefined;
  readonly #opening: string;

  constructor(
    /** As the header has it. */
    public entry: SavedStrategy,
    private readonly unsaved: Details,
    private readonly write: (line: string) => void,
  ) {
    this.#opening = `{"strategy":${JSON.stringify(entry.name)},"word":`;
  }

  /** Its entry for the header, with whatever no game's line has carried. */
  takeHeaderEntry(): SavedStrategy {
    return {
      ...this.entry,
      ...joinDetails(this.entry, this.unsaved.take()),
      failure: this.failure,
    };
  }

  get hasUnsavedDetails(): boolean {
    return !this.unsaved.isEmpty || this.failure !== undefined;
  }

  /** The line is put together by hand, as this runs for every game. */
  addGame(game: PlayedGame, word: string, place: number, weight = 0): void {
    const { trial, outcome, guesses, named, misses, forfeit } = game;
    const weighed = weight > 0 ? `,"weight":${weight}` : "";
    const more =
      named || forfeit || !this.unsaved.isEmpty
        ? `,${JSON.stringify({ named, ...forfeit, ...this.unsaved.take() }).slice(1, -1)}`
        : "";
    this.write(
      `${this.#opening}${JSON.stringify(word)},"trial":${trial},"outcome":"${outcome}","guesses":"${guesses}","misses":${misses},"place":${place}${weighed}${more}}\n`,
    );
  }
}
