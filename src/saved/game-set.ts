/** So that a set of bits stays a small integer. */
const BITS = 30;

/** Which games of one strategy have been seen. Its memory follows the games, and not `trials`. */
export class GameSet {
  size = 0;
  readonly #bitsByGroup = new Map<number, number>();

  constructor(private readonly trials: number) {}

  has(wordId: number, trial: number): boolean {
    const game = wordId * this.trials + trial;
    return ((this.#bitsByGroup.get(Math.floor(game / BITS)) ?? 0) & (1 << (game % BITS))) !== 0;
  }

  /** Says whether the game is new. */
  add(wordId: number, trial: number): boolean {
    const game = wordId * this.trials + trial;
    const group = Math.floor(game / BITS);
    const before = this.#bitsByGroup.get(group) ?? 0;
    const after = before | (1 << (game % BITS));
    if (after === before) return false;
    this.#bitsByGroup.set(group, after);
    this.size++;
    return true;
  }
}
