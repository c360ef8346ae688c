import { createHash } from "node:crypto";
import { countBelow } from "../engine/task.js";
import type { ListInfo, ReportedSettings, Shard } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { sample, seededRandom } from "../system/random.js";
import { counted } from "../system/text.js";
import { loadLists, packLists, withLength } from "../words/lists.js";
import type { Vocabulary, WordIndex } from "../words/word-index.js";
import type { WordText } from "../words/word-text.js";
import type { Settings } from "./settings.js";

/** What a run will play. */
export interface Plan {
  readonly settings: ReportedSettings;
  readonly index: WordIndex;
  readonly vocabulary: Vocabulary;
  /** The slots of the words to play, ascending. */
  readonly secrets: Int32Array;
  /** The slots of the whole run's secrets, of which a shard plays a part, in list order. */
  readonly selection: Int32Array;
}

function infoOf(name: string, { text, size }: WordText): ListInfo {
  const sha256 = createHash("sha256").update(text).digest("hex");
  return { name, size, sha256 };
}

/** Every n-th word, so that the shards have about the same mix of lengths. */
function partOf(selection: Int32Array, { index, count }: Shard): Int32Array {
  if (index <= selection.length) return selection.filter((_, at) => at % count === index - 1);
  throw new HangmanError(
    "NO_WORDS",
    `Shard ${index}/${count} of ${counted(selection.length, "word")} has no words. Use fewer shards.`,
  );
}

function ascending(index: WordIndex, slots: Int32Array): Int32Array {
  if (slots.length < index.size) return slots.toSorted();
  const all = new Int32Array(index.size);
  for (let slot = 0; slot < all.length; slot++) all[slot] = slot;
  return all;
}

function countKnown(index: WordIndex, secrets: Int32Array): number {
  return index.shapes.reduce(
    (sum, { first, knownEnd }) => sum + countBelow(secrets, knownEnd) - countBelow(secrets, first),
    0,
  );
}

export async function makePlan(choices: Settings, onNote?: (note: string) => void): Promise<Plan> {
  const { lives, seed, trials, holdout, length, games, shard, timeout, memory, reading } = choices;
  const lists = await loadLists(choices, onNote);
  const packed = packLists(lists, reading);
  let selection = length ? withLength(packed, length, lists.source.name) : packed.secrets;
  if (games !== null) {
    if (games > selection.length)
      onNote?.(
        `--games asks for more than the ${counted(selection.length, "word")} there are, so all are played.`,
      );
    selection = Int32Array.from(sample(Array.from(selection), games, seededRandom(seed, "#games")));
  }
  const secrets = ascending(packed.index, shard ? partOf(selection, shard) : selection);
  const overlap = countKnown(packed.index, secrets);
  const words = infoOf(lists.source.name, lists.source.content);
  const known = lists.known === lists.source.content ? words : infoOf(lists.knownName, lists.known);
  const settings = {
    lives,
    seed,
    trials,
    words,
    known,
    secrets: secrets.length,
    overlap,
    holdout,
    length,
    games,
    shard,
    timeout,
    memory,
    reading,
  };
  return { settings, index: packed.index, vocabulary: packed.vocabulary, secrets, selection };
}
