import { codePointLength } from "../text.js";
import { Alphabet, completeAlphabet, NO_LETTER } from "./alphabet.js";
import { allocatePacked, type PackedWords, type ShapeEntry, strideOf } from "./layout.js";
import { MAX_WORD_LENGTH } from "./limits.js";
import { BLANK, isLetter, openingOf, type Spelling } from "./spelling.js";

interface Census {
  readonly letters: Set<string>;
  /** Shape n is n plain letters, up to the longest word; shapes with other characters follow. */
  readonly openings: string[];
  readonly shapeOfWord: Int32Array;
}

/** Whether the word is all letters of one code unit that earlier words have shown. */
function isFamiliar(word: string, familiar: Uint8Array): boolean {
  let all = 1;
  for (let at = 0; at < word.length; at++) all &= familiar[word.charCodeAt(at)];
  return all === 1;
}

function takeCensus(words: readonly string[]): Census {
  const letters = new Set<string>();
  const familiar = new Uint8Array(0x10000);
  const shapes = new Map<string, number>();
  for (let length = 0; length <= MAX_WORD_LENGTH; length++)
    shapes.set(BLANK.repeat(length), length);

  function examine(word: string): number {
    for (const character of word) {
      if (!isLetter(character)) continue;
      letters.add(character);
      if (character.length === 1) familiar[character.charCodeAt(0)] = 1;
    }
    const opening = openingOf(word);
    if (!shapes.has(opening)) shapes.set(opening, shapes.size);
    return shapes.get(opening) ?? 0;
  }

  const shapeOfWord = new Int32Array(words.length);
  for (let id = 0; id < words.length; id++) {
    const word = words[id];
    shapeOfWord[id] = isFamiliar(word, familiar) ? word.length : examine(word);
  }
  return { letters, openings: [...shapes.keys()], shapeOfWord };
}

function countByShape({ openings, shapeOfWord }: Census, end: number): Int32Array {
  const counts = new Int32Array(openings.length);
  for (let id = 0; id < end; id++) counts[shapeOfWord[id]]++;
  return counts;
}

function arrangeShapes(census: Census, knownCount: number): ShapeEntry[] {
  const sizes = countByShape(census, census.shapeOfWord.length);
  const knownSizes = countByShape(census, knownCount);
  let first = 0;
  let offset = 0;
  return census.openings.map((opening, shape) => {
    const length = codePointLength(opening);
    const end = first + sizes[shape];
    const entry = { opening, length, first, knownEnd: first + knownSizes[shape], end, offset };
    first = end;
    offset += strideOf(length) * sizes[shape];
    return entry;
  });
}

function writeLetters(
  word: string,
  shape: ShapeEntry,
  alphabet: Alphabet,
  to: Uint8Array,
  at: number,
): void {
  if (word.length === shape.length) {
    for (let i = 0; i < word.length; i++) to[at + i] = alphabet.byCodeUnit[word.charCodeAt(i)];
  } else {
    to.set(
      Array.from(word, (character) => alphabet.numberOf(character)),
      at,
    );
  }
}

function writeMask(packed: PackedWords, slot: number, from: number, length: number): void {
  const { letters, masks, distinct } = packed;
  let count = 0;
  for (let at = from; at < from + length; at++) {
    const letter = letters[at];
    if (letter === NO_LETTER) continue;
    const cell = (letter >> 5) * distinct.length + slot;
    count += (~masks[cell] >>> letter) & 1;
    masks[cell] |= 1 << letter;
  }
  distinct[slot] = count;
}

/** Packs different, normalised words, of which the first `knownCount` are the known ones. */
export function packWords(
  words: readonly string[],
  knownCount: number,
  spelling: Spelling = {},
): PackedWords {
  const census = takeCensus(words);
  const alphabet = new Alphabet(completeAlphabet(census.letters));
  const shapes = arrangeShapes(census, knownCount);
  const packed = allocatePacked({
    alphabet: alphabet.letters,
    spelling: { locale: spelling.locale, foldAccents: spelling.foldAccents },
    shapes: shapes.filter(({ first, end }) => end > first),
    size: words.length,
    knownCount,
    letterBytes: shapes.reduce(
      (sum, { first, end, length }) => sum + (end - first) * strideOf(length),
      0,
    ),
  });
  packed.letters.fill(NO_LETTER);
  const filled = new Int32Array(shapes.length);
  for (let id = 0; id < words.length; id++) {
    const shape = shapes[census.shapeOfWord[id]];
    const row = filled[census.shapeOfWord[id]]++;
    const from = shape.offset + row * strideOf(shape.length);
    packed.slots[id] = shape.first + row;
    writeLetters(words[id], shape, alphabet, packed.letters, from);
    writeMask(packed, shape.first + row, from, shape.length);
  }
  return packed;
}
