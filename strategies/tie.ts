/** Sums of fractions that should be equal may differ in their last digits, and still tie. */
export const TIE = 1 - 1e-12;
