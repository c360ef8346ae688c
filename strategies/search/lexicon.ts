/** Sums up to this are exact, with room left for the bits that the memo adds. */
const MOST_UNITS = 2 ** 46;

/**
 * Weights as whole numbers, since a rounding error could pass a bound off as a result. Each is a
 * multiple of `weights.length + 1`, plus 1, so that between equal weights the number of words decides.
 */
function inUnits(weights: readonly number[]): Float64Array {
  const step = weights.length + 1;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  // A power of two leaves whole counts exact.
  const scale = 2 ** Math.min(1000, Math.floor(Math.log2(MOST_UNITS / step / total)));
  return Float64Array.from(weights, (weight) => Math.round(weight * scale) * step + 1);
}

/** The known words of one length, as tables for the search. A word is its row. */
export class Lexicon {
  readonly size: number;
  /** How many letters the alphabet has. */
  readonly letters: number;
  /** How many 32-bit masks a set of letters takes. */
  readonly planes: number;
  /** The letters that a word holds: bit `letter % 32` of `masks[(letter >> 5) * size + row]`. */
  readonly masks: Int32Array;
  /** At `letter * size + row`, a number that is equal for equal places of the letter; 0 is a miss. */
  readonly answers: Int32Array;
  /** Answers are numbers below this. */
  readonly answerCount: number;
  readonly rows = new Map<string, number>();
  /** What it costs to lose each word. Without these, each costs 1. */
  readonly weights: Float64Array | undefined;

  constructor(words: readonly string[], alphabet: readonly string[], weights?: readonly number[]) {
    this.weights = weights && inUnits(weights);
    this.size = words.length;
    this.letters = alphabet.length;
    this.planes = Math.ceil(alphabet.length / 32);
    this.masks = new Int32Array(this.planes * this.size);
    this.answers = new Int32Array(alphabet.length * this.size);
    const letters = new Map(alphabet.map((letter, number) => [letter, number]));
    // An answer's number and one more place lead to the longer answer's number.
    const extended = new Map<number, number>();
    words.forEach((word, row) => {
      this.rows.set(word, row);
      Array.from(word).forEach((character, place) => {
        const letter = letters.get(character);
        if (letter === undefined) return;
        const cell = letter * this.size + row;
        const step = this.answers[cell] * 64 + place;
        if (!extended.has(step)) extended.set(step, extended.size + 1);
        this.answers[cell] = extended.get(step) ?? 0;
        this.masks[(letter >> 5) * this.size + row] |= 1 << letter;
      });
    });
    this.answerCount = extended.size + 1;
  }

  /** The share of all the words, or of their weight, that is won if the search loses `lost`. */
  shareWon(lost: number): number {
    const { weights, size } = this;
    if (weights === undefined) return (size - lost) / size;
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    const withoutCount = (units: number): number => Math.floor(units / (size + 1));
    return withoutCount(total - lost) / withoutCount(total);
  }
}
