import { createHash } from "node:crypto";
import { HangmanError } from "../system/errors.js";
import { quote, truncate } from "../system/text.js";
import { ARRAY_NAME, BUNDLED_LISTS } from "./bundled.js";
import { listLabel, withListLabel } from "./load.js";
import { readBytes } from "./read/bytes.js";
import { weightsOf } from "./read/counts.js";
import { readTable } from "./read/formats.js";
import { badList } from "./read/list-errors.js";
import { Notes } from "./read/notes.js";
import type { Reading } from "./read-options.js";
import { type Weights, type WordCounts, weightsOfCounts } from "./word-weights.js";

/** A path, `-` for standard input, or the counts themselves. */
export type WeightSource = string | WordCounts;

/** The settings that choose the weights. */
export interface WeightChoice {
  readonly weights?: WeightSource | null;
  readonly weightColumn?: string | number | null;
  readonly reading: Reading;
}

interface ReadWeights {
  readonly byWord: Weights;
  readonly notes: readonly string[];
}

export class WeightList {
  constructor(
    readonly name: string,
    readonly byWord: Weights,
  ) {}

  readonly of = (word: string): number => this.byWord.get(word) ?? 0;

  /** The hash is of the words and counts as read, so it does not depend on the file's format. */
  get info(): { name: string; size: number; sha256: string } {
    const { name, byWord } = this;
    const sha256 = createHash("sha256")
      .update([...byWord.keys(), ""].join("\n"))
      .update(Float64Array.from(byWord.values()))
      .digest("hex");
    return { name, size: byWord.size, sha256 };
  }

  coversAny(words: readonly string[]): boolean {
    return words.some((word) => this.of(word) > 0);
  }

  /** For a list under which every word that is played weighs 0. */
  noWeightError(): HangmanError {
    const examples = [...this.byWord.keys()].slice(0, 3).map((word) => quote(truncate(word, 30)));
    const start = examples.length > 0 ? ` It starts with ${examples.join(", ")}.` : "";
    return badList(
      `${listLabel(this.name)} gives no weight to any word that is played.${start} Give --weights a list that has counts above 0 for some of those words.`,
    );
  }
}

/** The flags for reading serve every list, so some of them may be meant for another. */
async function readWithFlags(path: string, given: Reading, asked?: string): Promise<ReadWeights> {
  if (BUNDLED_LISTS.has(path))
    throw badList("A bundled list has no counts. Give --weights a file of words and their counts.");
  const bytes = await readBytes(path);
  const { listFormat, column, header, sheet, encoding, locale, foldAccents } = given;
  const common = { sheet, encoding, locale, foldAccents };
  const read = (reading: Reading): Promise<ReadWeights> =>
    Notes.during(async (notes) => {
      const table = await readTable(path, bytes, reading, notes);
      return { byWord: weightsOf(table, reading, notes, asked), notes: notes.all() };
    });
  const layout = { listFormat: listFormat === "lines" ? undefined : listFormat, column, header };
  return read({ ...common, ...layout }).catch((thrown) => {
    if (!(thrown instanceof HangmanError && Object.values(layout).some(Boolean))) throw thrown;
    return read(common).catch(() => Promise.reject(thrown));
  });
}

/** Every command reads `--weights` through this. `onNote` gets the list's notes as one message. */
export async function loadWeights(
  source: WeightSource,
  { weightColumn, reading }: WeightChoice,
  onNote?: (note: string) => void,
): Promise<WeightList> {
  if (typeof source !== "string")
    return new WeightList(ARRAY_NAME, weightsOfCounts(source, reading));
  const { byWord, notes } = await withListLabel(
    source,
    readWithFlags(source, reading, weightColumn?.toString()),
  );
  if (notes.length > 0) onNote?.(`${listLabel(source)}: ${notes.join(" ")}`);
  return new WeightList(source, byWord);
}
