import { codePointLength } from "../system/text.js";
import { Alphabet, completeAlphabet, NO_LETTER } from "./alphabet.js";
import {
  allocatePacked,
  type PackedLetters,
  type PackedWords,
  type ShapeEntry,
  sharedBytes,
  strideOf,
} from "./layout.js";
import { MAX_WORD_LENGTH } from "./limits.js";
import { Shape } from "./shape.js";
import { BLANK, isLetter, openingOf, type Spelling } from "./spelling.js";
import type { WordText } from "./word-text.js";

const LINE_FEED = 10;

/** The letters and shapes of some words. */
class WordSurvey {
  readonly letters = new Set<string>();
  /** Shape n is n plain letters, up to the longest word; shapes with other characters follow. */
  readonly shapes = new Map<string, number>();
  readonly shapeOfWord: Int32Array;
  /** The code units that are known to be letters. */
  readonly #isSeenLetter = new Uint8Array(0x10000);

  constructor({ text, size }: WordText) {
    for (let length = 0; length <= MAX_WORD_LENGTH; length++)
      this.shapes.set(BLANK.repeat(length), length);
    this.shapeOfWord = new Int32Array(size);
    if (/[^a-z\n]/.test(text)) this.#survey(text);
    else this.#surveyAToZ(text);
  }

  /** How many of the first `wordCount` words have each shape. */
  sizes(wordCount: number): Int32Array {
    const sizes = new Int32Array(this.shapes.size);
    for (let listIndex = 0; listIndex < wordCount; listIndex++)
      sizes[this.shapeOfWord[listIndex]]++;
    return sizes;
  }

  /** The fast path: the alphabet is all of a-z, so only the lengths are left to find. */
  #surveyAToZ(text: string): void {
    this.letters.add("a");
    for (let listIndex = 0, start = 0; start < text.length; listIndex++) {
      const end = text.indexOf("\n", start);
      this.shapeOfWord[listIndex] = end - start;
      start = end + 1;
    }
  }

  #survey(text: string): void {
    const isSeenLetter = this.#isSeenLetter;
    for (let at = 0, start = 0, listIndex = 0, isPlain = 1; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED) {
        this.shapeOfWord[listIndex++] =
          isPlain === 1 ? at - start : this.#addWord(text.slice(start, at));
        start = at + 1;
        isPlain = 1;
      } else {
        isPlain &= isSeenLetter[code];
      }
    }
  }

  #addWord(word: string): number {
    for (const character of word) {
      if (this.letters.has(character) || !isLetter(character)) continue;
      this.letters.add(character);
      if (character.length === 1) this.#isSeenLetter[character.charCodeAt(0)] = 1;
    }
    const opening = openingOf(word);
    if (!this.shapes.has(opening)) this.shapes.set(opening, this.shapes.size);
    return this.shapes.get(opening) ?? 0;
  }
}

function arrangeShapes(survey: WordSurvey, knownCount: number): ShapeEntry[] {
  const sizes = survey.sizes(survey.shapeOfWord.length);
  const knownSizes = knownCount === survey.shapeOfWord.length ? sizes : survey.sizes(knownCount);
  let first = 0;
  let offset = 0;
  return [...survey.shapes.keys()].map((opening, shape) => {
    const length = codePointLength(opening);
    const end = first + sizes[shape];
    const entry = { opening, length, first, knownEnd: first + knownSizes[shape], end, offset };
    first = end;
    offset += strideOf(length) * sizes[shape];
    return entry;
  });
}

/** Packs the word that begins at `start` in the text, and returns where the next begins. */
function writeWord(
  packed: PackedLetters,
  alphabet: Alphabet,
  text: string,
  start: number,
  wordId: number,
  row: number,
): number {
  const { letters, masks, distinct } = packed;
  const { byCodeUnit } = alphabet;
  let at = start;
  let count = 0;
  let firstPlane = 0;
  for (
    let place = row, code = text.charCodeAt(at);
    code !== LINE_FEED;
    code = text.charCodeAt(++at)
  ) {
    const isPair = (code & 0xfc00) === 0xd800;
    const letter = isPair
      ? alphabet.numberOf(text.slice(at, ++at + 1))
      : (byCodeUnit[code] ?? NO_LETTER);
    letters[place++] = letter;
    if (letter < 32) {
      count += (~firstPlane >>> letter) & 1;
      firstPlane |= 1 << letter;
    } else if (letter !== NO_LETTER) {
      const cell = (letter >> 5) * distinct.length + wordId;
      count += (~masks[cell] >>> letter) & 1;
      masks[cell] |= 1 << letter;
    }
  }
  masks[wordId] = firstPlane;
  distinct[wordId] = count;
  return at + 1;
}

function writeWords(
  packed: PackedWords,
  alphabet: Alphabet,
  text: string,
  shapes: readonly ShapeEntry[],
  shapeOfWord: Int32Array,
): void {
  const filled = new Int32Array(shapes.length);
  for (let listIndex = 0, start = 0; listIndex < shapeOfWord.length; listIndex++) {
    const { first, offset, length } = shapes[shapeOfWord[listIndex]];
    const row = filled[shapeOfWord[listIndex]]++;
    packed.wordIds[listIndex] = first + row;
    packed.starts[first + row] = start;
    start = writeWord(packed, alphabet, text, start, first + row, offset + row * strideOf(length));
  }
}

/** Packs normalised words, of which the first `knownCount` are the known ones. */
export function packWords(
  words: WordText,
  knownCount: number,
  { locale, foldAccents }: Spelling = {},
  allocate = sharedBytes,
): PackedWords {
  const survey = new WordSurvey(words);
  const alphabet = new Alphabet(completeAlphabet(survey.letters));
  const shapes = arrangeShapes(survey, knownCount);
  const text = new TextEncoder().encode(words.text);
  const header = {
    alphabet: alphabet.letters,
    spelling: { locale, foldAccents },
    shapes: shapes.filter(({ first, end }) => end > first),
    size: words.size,
    knownCount,
    letterBytes: shapes.reduce(
      (sum, { first, end, length }) => sum + (end - first) * strideOf(length),
      0,
    ),
    textBytes: text.length,
  };
  const packed = allocatePacked(header, allocate);
  packed.text.set(text);
  packed.letters.fill(NO_LETTER);
  writeWords(packed, alphabet, words.text, shapes, survey.shapeOfWord);
  return packed;
}

/**
 * Packs one word by itself, as an unknown word with the id 0. Any character that is not in the
 * alphabet is shown from the start.
 */
export function shapeOfOneWord(word: string, alphabet: Alphabet): Shape {
  const places = Array.from(word, (character) =>
    alphabet.numberOf(character) === NO_LETTER ? character : BLANK,
  );
  const { length } = places;
  const packed = {
    masks: new Int32Array(Math.ceil(alphabet.letters.length / 32)),
    distinct: new Uint8Array(1),
    letters: new Uint8Array(strideOf(length)).fill(NO_LETTER),
  };
  writeWord(packed, alphabet, `${word}\n`, 0, 0, 0);
  // A pattern may stand for its word. Its blanks hold some further letter, so it is never won.
  if (word.includes(BLANK)) packed.distinct[0]++;
  const entry = { opening: places.join(""), length, first: 0, knownEnd: 0, end: 1, offset: 0 };
  return new Shape(entry, packed, alphabet, () => word);
}
