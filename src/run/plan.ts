import { createHash } from "node:crypto";
import { DEFAULTS } from "../game/rules.js";
import type { ListInfo, ReportedSettings, Shard } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { sampleOrder, seededRandom } from "../system/random.js";
import { pluralize } from "../system/text.js";
import { loadLists, packLists, withLength } from "../words/lists.js";
import type { WeightList } from "../words/load-weights.js";
import type { WordIndex } from "../words/word-index.js";
import type { WordText } from "../words/word-text.js";
import type { Settings } from "./checked-settings.js";

/** What a run will play. */
export interface Plan {
  readonly settings: Settings;
  /** What a report and a saved run say of it. */
  readonly reported: ReportedSettings;
  readonly index: WordIndex;
  /** The ids of the words to play, ascending. */
  readonly secrets: Int32Array;
  /** The same in the seeded order of play, so that the first so many are a fair sample. */
  readonly order: Int32Array;
  /** By word id, a word's place in that order, counted from 1. It is 0 for a word that is not played. */
  readonly wordPlaces: Int32Array;
  /** The ids of the whole run's secrets, of which a shard plays a part, in list order. */
  readonly selection: Int32Array;
  /** By word id, the weight of each word that is played. The index has only the known words' weights. */
  readonly weights?: Float64Array;
  /** What the reader merged, skipped or doubted. */
  readonly listNotes: readonly string[];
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

/** By word id, a word's place in the order, counted from 1. It is 0 for any other word. */
export function placesIn(order: ArrayLike<number>, { size }: WordIndex): Int32Array {
  const places = new Int32Array(size);
  for (let at = 0; at < order.length; at++) places[order[at]] = at + 1;
  return places;
}

function playedWords(places: Int32Array, count: number): Int32Array {
  const wordIds = new Int32Array(count);
  for (let id = 0, at = 0; at < count; id++) if (places[id] > 0) wordIds[at++] = id;
  return wordIds;
}

/** The members of `wordIds` that are also in `wanted`, in their own order. */
function among(wordIds: Int32Array, wanted: Int32Array, index: WordIndex): Int32Array {
  if (wanted.length === wordIds.length) return wordIds;
  const places = placesIn(wanted, index);
  return wordIds.filter((wordId) => places[wordId] > 0);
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

/** The words that `--games` chooses, in such an order that a smaller sample is the start of a larger. */
function drawWords(words: Int32Array, { games, seed, onNote }: Settings): Int32Array {
  if (games !== null && games > words.length)
    onNote(
      `--games is more than the ${pluralize(words.length, "word")} in the list, so all of them are played.`,
    );
  return sampleOrder(words, seededRandom(seed, "#games"), games ?? undefined);
}

function weighSecrets(list: WeightList, selection: Int32Array, index: WordIndex): Float64Array {
  const weights = new Float64Array(index.size);
  for (const wordId of selection)
    weights[wordId] =
      wordId < index.shapeOf(wordId).knownEnd
        ? (index.packed.weights as Float64Array)[wordId]
        : list.of(index.word(wordId));
  if (!weights.some((weight) => weight > 0)) throw list.noWeightError();
  return weights;
}

export async function makePlan(settings: Settings): Promise<Plan> {
  const { lives, seed, trials, holdout, length, games, shard, memory, reading } = settings;
  const listNotes: string[] = [];
  const lists = await loadLists(settings, (note) => {
    listNotes.push(note);
    settings.onNote(note);
  });
  const packed = packLists(lists, reading);
  const { index } = packed;
  const fitting = length ? withLength(packed, length, lists.source.name) : packed.secrets;
  const drawn = drawWords(fitting, settings);
  const selection = among(fitting, drawn, index);
  const order = shard ? among(drawn, partOf(selection, shard), index) : drawn;
  const wordPlaces = placesIn(order, index);
  const secrets = playedWords(wordPlaces, order.length);
  const words = infoOf(lists.source.name, lists.source.content);
  const reported: ReportedSettings = {
    lives,
    seed,
    trials,
    words,
    known: lists.known === lists.source.content ? words : infoOf(lists.knownName, lists.known),
    weights: lists.weights?.info ?? null,
    ...(settings.weightColumn !== null && { weightColumn: String(settings.weightColumn) }),
    secrets: secrets.length,
    overlap: countKnown(index, secrets),
    holdout,
    ...(settings.holdoutBy === "family" && { holdoutBy: "family" }),
    length,
    games,
    shard,
    timeout: settings.timeout ?? DEFAULTS.timeout,
    memory,
    ...(settings.startTimeout !== null && { startTimeout: settings.startTimeout }),
    ...(settings.wordGuesses && { wordGuesses: true }),
    ...(settings.python !== null && { python: settings.python }),
    ...(settings.allowFallback && { allowFallback: true }),
    reading,
  };
  const weights = lists.weights && weighSecrets(lists.weights, selection, index);
  return { settings, reported, index, secrets, order, wordPlaces, selection, weights, listNotes };
}
