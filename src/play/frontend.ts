import { GuesserStopped } from "../game/ending.js";
import type { Colors } from "../report/terminal.js";
import type { Round } from "./round.js";

/** The player has quit, their input has ended, or the game was interrupted. */
export class PlayerLeft extends GuesserStopped {}

export interface Streams {
  stdin(): NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
}

export interface Appearance {
  readonly colors: Colors;
  readonly showsArt: boolean;
}

/** How a person sees and plays rounds. A question rejects if they leave. */
export interface Frontend {
  /** Asks a second person for a word, and does not show it. `problem` is with their last answer. */
  askSecret(problem?: string): Promise<string>;
  /** Says what the program is busy with, until something else is shown. */
  showWait(activity: string): void;
  startRound(round: Round): void;
  /** Asks until the guess is legal. */
  askGuess(round: Round): Promise<string>;
  showAnswer(round: Round): void;
  endRound(round: Round): void;
  /** Shows the rival's game and the score, and tells whether the player wants another round. */
  offerAnother(round: Round): Promise<boolean>;
  showOutOfWords(): void;
  /** Says goodbye, however the session ended. */
  close(): void;
}
