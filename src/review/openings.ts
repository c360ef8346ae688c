// Until a game's first hit its candidates are most of the list, and a strategy that guesses at
// random reaches too many such positions to count each one's words. This reckons them instead.
import type { Position } from "../game/position.js";
import { type Family, familyOf } from "../words/family.js";
import { countLetters } from "../words/letter-counts.js";
import { narrowed, subfamilies } from "../words/partition.js";
import type { Shape } from "../words/shape.js";
import type { Census } from "./judge.js";

function censusOf(family: Family): Census {
  const counts = family.shape.alphabet.zeros();
  countLetters(family, counts, 0);
  return { size: family.end - family.start, counts };
}

interface Split {
  readonly holders: Family;
  readonly byAnswer: Map<number | string, Family>;
}

/** The known words of one shape, for positions in which every guess has been a letter that missed. */
export class Openings {
  readonly #known: Family;
  readonly #whole: Census;
  readonly #room: Int32Array;
  readonly #splits: Split[] = [];
  readonly #censuses = new Map<string, Census>();

  constructor(private readonly shape: Shape) {
    this.#known = familyOf(shape, shape.knownSlots());
    this.#whole = censusOf(this.#known);
    this.#room = new Int32Array(this.#whole.size);
  }

  census({ path, witness }: Position): Census {
    const { counts } = this.#whole;
    const rarestFirst = (path as number[]).sort((a, b) => counts[a] - counts[b] || a - b);
    return this.#lacking(rarestFirst, witness);
  }

  /** The candidates after the move that ends such a run. They last until the next call of either method. */
  leave({ path, witness }: Position): Family {
    const move = path.pop() as number | string;
    const family =
      typeof move === "string"
        ? this.#known
        : this.#split(move).byAnswer.get(this.shape.answer(witness, move));
    return family
      ? this.#without(path as number[], family, witness)
      : familyOf(this.shape, this.#room, 0, 0);
  }

  /** The words that lack the other letters, less the few of those that hold the rarest. */
  #lacking(letters: readonly number[], witness: number): Census {
    if (letters.length === 0) return this.#whole;
    const key = String.fromCharCode(...letters);
    let census = this.#censuses.get(key);
    if (census === undefined) {
      const [rarest, ...others] = letters;
      const { size, counts } = this.#lacking(others, witness);
      const gone = censusOf(this.#without(others, this.#split(rarest).holders, witness));
      census = { size: size - gone.size, counts: counts.map((all, at) => all - gone.counts[at]) };
      this.#censuses.set(key, census);
    }
    return census;
  }

  #without(letters: readonly number[], family: Family, witness: number): Family {
    return letters.reduceRight(
      (rest, letter) => narrowed(rest, letter, witness, this.#room),
      family,
    );
  }

  #split(letter: number): Split {
    const { shape } = this;
    if (this.#splits[letter] === undefined) {
      const holders = familyOf(
        shape,
        this.#known.slots.filter((slot) => shape.holds(slot, letter)),
      );
      const parts = subfamilies(holders, letter);
      const byAnswer = new Map(
        parts.map((part) => [shape.answer(part.slots[part.start], letter), part]),
      );
      this.#splits[letter] = { holders, byAnswer };
    }
    return this.#splits[letter];
  }
}
