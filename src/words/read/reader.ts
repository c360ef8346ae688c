// The general reader. It loads only for a list that is neither bundled nor plain and sorted.
import { HangmanError } from "../../system/errors.js";
import type { Reading } from "../read-options.js";
import type { Weights } from "../word-weights.js";
import { weightsOfTable } from "./counts.js";
import { readTable } from "./formats.js";
import { Notes } from "./notes.js";
import { type ReadWords, wordsOfArray, wordsOfTable } from "./words.js";

/** The notes so far may show the real cause of a refusal, such as that this is the wrong sheet. */
async function withNotes<Result>(read: (notes: Notes) => Promise<Result>): Promise<Result> {
  const notes = new Notes();
  return read(notes).catch((thrown) => {
    if (!(thrown instanceof HangmanError)) throw thrown;
    const isRelevant = thrown.code === "NO_WORDS" || notes.unit === "row";
    throw new HangmanError(
      thrown.code,
      [thrown.message, ...(isRelevant ? notes.all() : [])].join(" "),
    );
  });
}

export const readArray = (items: readonly unknown[], reading: Reading): Promise<ReadWords> =>
  withNotes(async (notes) => wordsOfArray(items, reading, notes));

export const readWords = (path: string, bytes: Buffer, reading: Reading): Promise<ReadWords> =>
  withNotes(async (notes) =>
    wordsOfTable(await readTable(path, bytes, reading, notes), reading, notes),
  );

export const readCounts = (
  path: string,
  bytes: Buffer,
  reading: Reading,
  weightColumn?: string,
): Promise<{ byWord: Weights; notes: string[] }> =>
  withNotes(async (notes) => {
    const table = await readTable(path, bytes, reading, notes);
    return { byWord: weightsOfTable(table, reading, weightColumn, notes), notes: notes.all() };
  });
