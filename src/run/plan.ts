import { createHash } from "node:crypto";
import { DEFAULTS } from "../game/rules.js";
import type { ListInfo, ReportedSettings, Shard } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { sample, seededRandom } from "../system/random.js";
import { pluralize } from "../system/text.js";
import { loadLists, packLists, withLength } from "../words/lists.js";
import type { WordIndex } from "../words/word-index.js";
import type { WordText } from "../words/word-text.js";
import type { Settings } from "./settings.js";

/** What a run will play. */
export interface Plan {
  readonly settings: Settings;
  /** What a report and a saved run say of it. */
  readonly reported: ReportedSettings;
  readonly index: WordIndex;
  /** The ids of the words to play, ascending. */
  readonly secrets: Int32Array;
  /** The ids of the whole run's secrets, of which a shard plays a part, in list order. */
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
    `Shard ${index}/${count} of ${pluralize(selection.length, "word")} has no words. Use fewer shards.`,
  );
}

function ascending(index: WordIndex, wordIds: Int32Array): Int32Array {
  if (wordIds.length < index.size) return wordIds.toSorted();
  const all = new Int32Array(index.size);
  for (let wordId = 0; wordId < all.length; wordId++) all[wordId] = wordId;
  return all;
}

function countKnown({ shapes, size, knownIds }: WordIndex, secrets: Int32Array): number {
  if (secrets.length === size) return knownIds.length;
  let known = 0;
  for (let at = 0, shape = 0; at < secrets.length; at++) {
    while (secrets[at] >= shapes[shape].end) shape++;
    if (secrets[at] < shapes[shape].knownEnd) known++;
  }
  return known;
}

function sampleOf(words: Int32Array, games: number, { seed, onNote }: Settings): Int32Array {
  if (games > words.length)
    onNote(
      `--games asks for more than the ${pluralize(words.length, "word")} there are, so all are played.`,
    );
  return Int32Array.from(sample(Array.from(words), games, seededRandom(seed, "#games")));
}

export async function makePlan(settings: Settings): Promise<Plan> {
  const { lives, seed, trials, holdout, length, games, shard, memory, reading } = settings;
  const lists = await loadLists(settings, settings.onNote);
  const packed = packLists(lists, reading);
  const { index } = packed;
  const fitting = length ? withLength(packed, length, lists.source.name) : packed.secrets;
  const selection = games === null ? fitting : sampleOf(fitting, games, settings);
  const secrets = ascending(index, shard ? partOf(selection, shard) : selection);
  const words = infoOf(lists.source.name, lists.source.content);
  const reported: ReportedSettings = {
    lives,
    seed,
    trials,
    words,
    known: lists.known === lists.source.content ? words : infoOf(lists.knownName, lists.known),
    secrets: secrets.length,
    overlap: countKnown(index, secrets),
    holdout,
    length,
    games,
    shard,
    timeout: settings.timeout ?? DEFAULTS.timeout,
    memory,
    ...(settings.startTimeout !== null && { startTimeout: settings.startTimeout }),
    ...(settings.wordGuesses && { wordGuesses: true }),
    reading,
  };
  return { settings, reported, index, secrets, selection };
}

/** One shuffle for every strategy, so that wherever a run stops, its games are a fair sample. */
export function orderOfPlay({ secrets, settings }: Plan): Int32Array {
  const order = secrets.slice();
  const random = seededRandom(settings.seed, "#order");
  for (let last = order.length - 1; last > 0; last--) {
    const drawn = Math.floor(random() * (last + 1));
    const wordId = order[drawn];
    order[drawn] = order[last];
    order[last] = wordId;
  }
  return order;
}
