// The lines that pass only between the harness and our Python guards. They are no part of the bot protocol.
import type { Ending } from "../game/ending.js";
import type { WordIndex } from "../words/word-index.js";
import type { BotSource } from "./source-types.js";

/** The solver has read data that may have seen the secrets. */
export const OTHER_DATA = "hangman-other-data";
/** The solver cannot be scored. The reason follows, and the process exits. */
export const CANNOT_PLAY = "hangman-cannot-play\t";

/** Comes before the greeting. The secrets go down the pipe, as a solver could stumble on a file. */
export function setupLine({ guardOptions }: BotSource, { shapes, word }: WordIndex): string {
  const secrets = shapes.flatMap(({ knownEnd, end }) =>
    Array.from({ length: end - knownEnd }, (_, at) => word(knownEnd + at)),
  );
  return JSON.stringify({ ...guardOptions, secrets });
}

/** Tells how a game ended, as Trexquant's server does. It is not answered. */
export function endLine({ position }: Ending): string {
  return ["end", position.pattern, position.guessed || "-", position.livesLeft, 0].join("\t");
}
