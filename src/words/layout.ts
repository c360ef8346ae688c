import type { Spelling } from "./spelling.js";

/** Words with the same opening pattern. Their ids run from `first` to `end`, known words first. */
export interface ShapeEntry {
  readonly opening: string;
  readonly length: number;
  readonly first: number;
  readonly knownEnd: number;
  readonly end: number;
  /** Where the first word starts in `letters`. */
  readonly offset: number;
}

interface PackedHeader {
  readonly alphabet: readonly string[];
  readonly spelling: Spelling;
  readonly shapes: readonly ShapeEntry[];
  readonly size: number;
  readonly knownCount: number;
  readonly letterBytes: number;
  readonly textBytes: number;
}

/** Every word of a run in one buffer: a header as JSON, then the arrays. */
export interface PackedWords {
  readonly bytes: Uint8Array;
  readonly header: PackedHeader;
  /** Each word's id, in list order. */
  readonly wordIds: Int32Array;
  /** The letters that a word holds: bit `letter % 32` of `masks[(letter >> 5) * size + wordId]`. */
  readonly masks: Int32Array;
  /** How many different letters each word holds, by its id. */
  readonly distinct: Uint8Array;
  /** A row of `strideOf` bytes for each word: its letters' numbers, and `NO_LETTER` elsewhere. */
  readonly letters: Uint8Array;
  /** The words in list order, a line each, in UTF-8. */
  readonly text: Uint8Array;
  /** Where each word starts in the decoded `text`, by its id. */
  readonly starts: Int32Array;
  /** Each known word's weight, by its id. They follow the text, if the run has weights. */
  readonly weights?: Float64Array;
}

/** The arrays that say which letters the words hold and where, and what the words weigh. */
export type PackedLetters = Pick<PackedWords, "masks" | "distinct" | "letters" | "weights">;

/** Rows are padded to whole 32-bit integers, so that four places can be read at once. */
export const strideOf = (length: number): number => (length + 3) & ~3;

const maskCount = ({ alphabet, size }: PackedHeader): number =>
  Math.ceil(alphabet.length / 32) * size;
const arraysStart = (jsonLength: number): number => 4 + 4 * Math.ceil(jsonLength / 4);
const weightsStart = (textEnd: number): number => 8 * Math.ceil(textEnd / 8);

function viewsOf(bytes: Uint8Array, header: PackedHeader, start: number): PackedWords {
  const { buffer } = bytes;
  const { size, letterBytes, textBytes } = header;
  const endOf = (array: ArrayBufferView): number => array.byteOffset + array.byteLength;
  const wordIds = new Int32Array(buffer, start, size);
  const starts = new Int32Array(buffer, endOf(wordIds), size);
  const masks = new Int32Array(buffer, endOf(starts), maskCount(header));
  const letters = new Uint8Array(buffer, endOf(masks), letterBytes);
  const distinct = new Uint8Array(buffer, endOf(letters), size);
  const text = new Uint8Array(buffer, endOf(distinct), textBytes);
  const hasWeights = bytes.length > endOf(text);
  const weights = hasWeights ? new Float64Array(buffer, weightsStart(endOf(text))) : undefined;
  return { bytes, header, wordIds, starts, masks, letters, distinct, text, weights };
}

export type Allocator = (size: number) => Uint8Array;

/** Bytes that threads can share. Few web pages have these, so the embedding API does not use them. */
// biome-ignore lint/style/noRestrictedGlobals: only the harness calls this
export const sharedBytes: Allocator = (size) => new Uint8Array(new SharedArrayBuffer(size));

export function allocatePacked(header: PackedHeader, allocate: Allocator): PackedWords {
  const json = new TextEncoder().encode(JSON.stringify(header));
  const start = arraysStart(json.length);
  const total =
    start + 9 * header.size + 4 * maskCount(header) + header.letterBytes + header.textBytes;
  const bytes = allocate(total);
  new DataView(bytes.buffer).setUint32(0, json.length);
  bytes.set(json, 4);
  return viewsOf(bytes, header, start);
}

/** Reads, without copying, what another thread packed. `bytes` must span its whole buffer. */
export function openPacked(bytes: Uint8Array): PackedWords {
  const jsonLength = new DataView(bytes.buffer).getUint32(0);
  const header: PackedHeader = JSON.parse(
    new TextDecoder().decode(bytes.subarray(4, 4 + jsonLength)),
  );
  return viewsOf(bytes, header, arraysStart(jsonLength));
}

/** A copy of words that have no weights, in which each weighs 0. */
export function withRoomForWeights(
  { bytes, header }: PackedWords,
  allocate: Allocator,
): PackedWords {
  const larger = allocate(weightsStart(bytes.length) + 8 * header.size);
  larger.set(bytes);
  return openPacked(larger);
}

export function decodeText({ text }: PackedWords): string {
  return new TextDecoder().decode(text);
}

/** A copy that threads can share. */
export function inSharedMemory(bytes: Uint8Array): Uint8Array {
  const copy = sharedBytes(bytes.length);
  copy.set(bytes);
  return copy;
}
