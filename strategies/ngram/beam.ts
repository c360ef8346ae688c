import type { CharacterModel } from "./model.js";
import { LETTER_BITS, LETTER_MASK, NEGLIGIBLE, type Spellings, StepPicker } from "./steps.js";

/** Finds a pattern's likeliest spellings, place by place, keeping the best `width` at each blank. */
export class Beam implements Spellings {
  size = 0;
  readonly weights: Float64Array;
  /** A spelling's chance is its weight times this, so that a long phrase cannot underflow to 0. */
  scale = 1;
  readonly rows: Int32Array;
  readonly #model: CharacterModel;
  readonly #width: number;
  readonly #picker: StepPicker;
  /** The model's cell for each spelling's last symbol. */
  readonly #cells: Int32Array;
  /** For each blank, a row of the steps that filled it. */
  #history = new Int32Array(0);
  #blanks = 0;
  /** Where each spelling is in the history's last row. */
  readonly #lastSteps: Int32Array;

  constructor(model: CharacterModel, width: number) {
    this.#model = model;
    this.#width = width;
    this.#picker = new StepPicker(model, width);
    this.weights = new Float64Array(width);
    this.rows = new Int32Array(width);
    this.#cells = new Int32Array(width);
    this.#lastSteps = new Int32Array(width);
  }

  /** Fills the beam with whole words. `open` are the letters that may fill a blank. */
  spell(pattern: string, open: readonly number[]): void {
    const { symbols } = this.#model;
    if (this.#history.length < pattern.length * this.#width)
      this.#history = new Int32Array(pattern.length * this.#width);
    this.#picker.allow(open);
    this.size = this.scale = this.weights[0] = 1;
    this.rows[0] = this.#model.start();
    this.#blanks = 0;
    for (const shown of pattern) {
      if (shown === "_") {
        this.#fillBlank();
      } else {
        this.#weigh(symbols.of(shown));
        this.#advance();
      }
    }
    this.#weigh(symbols.edge);
  }

  /** Writes the letters that a spelling puts in the blanks, and returns how many they are. */
  readBlanks(spelling: number, letters: Uint8Array): number {
    const history = this.#history;
    for (let blank = this.#blanks - 1, at = this.#lastSteps[spelling]; blank >= 0; blank--) {
      const step = history[blank * this.#width + at];
      letters[blank] = step & LETTER_MASK;
      at = step >> LETTER_BITS;
    }
    return this.#blanks;
  }

  #weigh(symbol: number): void {
    const model = this.#model;
    const { chances } = model;
    const { weights, rows, size } = this;
    const lastSteps = this.#lastSteps;
    const cells = this.#cells;
    // Loops of their own let the reads from memory overlap.
    for (let at = 0; at < size; at++) cells[at] = model.cell(rows[at], symbol);
    for (let at = 0; at < size; at++) weights[at] *= chances[cells[at]];
    let kept = 0;
    let floor = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < size; at++) {
      const weight = weights[at];
      if (weight < floor) continue;
      if (weight * NEGLIGIBLE > floor) floor = weight * NEGLIGIBLE;
      if (weight < least) least = weight;
      weights[kept] = weight;
      cells[kept] = cells[at];
      lastSteps[kept++] = lastSteps[at];
    }
    this.#rescale(weights, kept, least);
  }

  #advance(): void {
    const model = this.#model;
    const { rows, size } = this;
    const cells = this.#cells;
    for (let at = 0; at < size; at++) rows[at] = model.next(cells[at]);
  }

  #fillBlank(): void {
    const model = this.#model;
    const { rows } = this;
    const lastSteps = this.#lastSteps;
    const history = this.#history;
    const picked = this.#picker.pick(this);
    const { steps, weights, least } = this.#picker;
    const cells = this.#cells;
    const first = this.#blanks++ * this.#width;
    for (let at = 0; at < picked; at++) {
      const from = steps[at] >> LETTER_BITS;
      const letter = steps[at] & LETTER_MASK;
      history[first + at] = (lastSteps[from] << LETTER_BITS) | letter;
      cells[at] = model.cell(rows[from], letter);
    }
    for (let at = 0; at < picked; at++) lastSteps[at] = at;
    this.#rescale(weights, picked, least);
    this.#advance();
  }

  #rescale(unscaled: Float64Array, size: number, least: number): void {
    const { weights } = this;
    for (let at = 0; at < size; at++) weights[at] = unscaled[at] / least;
    this.size = size;
    this.scale *= least;
  }
}
