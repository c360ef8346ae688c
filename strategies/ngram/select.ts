/**
 * The `rank`-th highest of the first `size` values, counted from 0. It overwrites both arrays.
 * Every value is written to both sides and kept on one: a branch would often be mispredicted.
 */
export function select(
  values: Float64Array,
  spare: Float64Array,
  size: number,
  rank: number,
): number {
  const pivot = values[size >> 1];
  let above = 0;
  let below = 0;
  for (let at = 0; at < size; at++) {
    const value = values[at];
    values[above] = value;
    spare[below] = value;
    above += +(value > pivot);
    below += +(value < pivot);
  }
  if (rank < above) return select(values, spare, above, rank);
  return rank < size - below ? pivot : select(spare, values, below, rank - (size - below));
}
