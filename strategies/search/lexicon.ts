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

  constructor(words: readonly string[], alphabet: readonly string[]) {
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
}
