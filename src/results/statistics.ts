export const SIGNIFICANCE = 0.05;

const Z_95 = 1.959963984540054;

/** Wilson's 95% score interval for a share seen over `count` words. */
export function wilsonInterval(share: number, count: number): [number, number] {
  if (count === 0) return [0, 1];
  const pull = (Z_95 * Z_95) / count;
  const centre = share + pull / 2;
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4);
  // The lower end is a quotient, since the usual difference cancels badly near 0.
  return [(share * share) / (centre + reach), share === 1 ? 1 : (centre + reach) / (1 + pull)];
}

const RESCALE_BITS = 512;

/** The chance of at most `heads` in `tosses` of a fair coin, for `heads` up to half of them. */
function lowerTail(heads: number, tosses: number): number {
  // The binomial coefficient is ways * 2^exponent, which keeps far tails exact to rounding.
  let ways = 1;
  let exponent = 0;
  for (let k = 1; k <= heads; k++) {
    ways *= (tosses - heads + k) / k;
    if (ways > 2 ** RESCALE_BITS) {
      ways /= 2 ** RESCALE_BITS;
      exponent += RESCALE_BITS;
    }
  }
  let sum = 1;
  for (let k = heads, term = 1; k > 0 && term > sum * Number.EPSILON; k--) {
    term *= k / (tosses - k + 1);
    sum += term;
  }
  const half = Math.floor((exponent - tosses) / 2);
  return ways * sum * 2 ** half * 2 ** (exponent - tosses - half);
}

/** The exact two-sided sign test. */
export function signTest(onlyA: number, onlyB: number): number {
  if (Math.abs(onlyA - onlyB) <= 1) return 1;
  return Math.min(1, 2 * lowerTail(Math.min(onlyA, onlyB), onlyA + onlyB));
}

/** Holm's correction for many tests, in the order given. */
export function holmAdjusted(pValues: readonly number[]): number[] {
  const ascending = [...pValues.keys()].sort((a, b) => pValues[a] - pValues[b]);
  const adjusted = [...pValues];
  let highest = 0;
  ascending.forEach((test, place) => {
    highest = Math.max(highest, Math.min(1, pValues[test] * (pValues.length - place)));
    adjusted[test] = highest;
  });
  return adjusted;
}
