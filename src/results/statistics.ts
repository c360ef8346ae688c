export const SIGNIFICANCE = 0.05;

const Z_95 = 1.959963984540054;

export const sumOf = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Wilson's 95% score interval for a share seen over `count` words. */
export function wilsonInterval(share: number, count: number): [number, number] {
  if (count === 0) return [0, 1];
  const shrinkage = (Z_95 * Z_95) / count;
  const centre = share + shrinkage / 2;
  const reach = Math.sqrt(shrinkage * share * (1 - share) + (shrinkage * shrinkage) / 4);
  // The lower end is a quotient, since the usual difference cancels badly near 0.
  return [(share * share) / (centre + reach), share === 1 ? 1 : (centre + reach) / (1 + shrinkage)];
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

/** Tango's (1998) 95% score interval for the difference of two shares, measured on the same words. */
function tangoInterval(onlyA: number, onlyB: number, words: number): [number, number] {
  const seen = (onlyA - onlyB) / words;
  function isPlausible(gap: number): boolean {
    // The likeliest share of words that only B wins, were the difference `gap`: a quadratic's root.
    const linear = (2 * words - onlyA + onlyB) * gap - onlyA - onlyB;
    const discriminant = linear ** 2 + 8 * words * onlyB * gap * (1 - gap);
    const shareB = (Math.sqrt(Math.max(0, discriminant)) - linear) / (4 * words);
    return words * (seen - gap) ** 2 <= Z_95 ** 2 * (2 * shareB + gap * (1 - gap));
  }
  function edgeTowards(outside: number): number {
    let inside = seen;
    for (let step = 0; step < 50; step++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return [edgeTowards(-1), edgeTowards(1)];
}

/** How two strategies' win rates differ from word to word. Each word's gap is from -1 to 1. */
interface Gaps {
  readonly words: number;
  readonly mean: number;
  readonly sumOfSizes: number;
  readonly sumOfSquares: number;
}

/**
 * The 95% interval of the mean gap. With one trial a word, it is Tango's exactly. With more, gaps
 * are fractions and vary less, so a word counts for more, by the ratio of the variances.
 */
export function pairedInterval({ words, mean, sumOfSizes, sumOfSquares }: Gaps): [number, number] {
  const lead = words * mean;
  const split = Math.max(sumOfSizes, Math.abs(lead));
  // Each variance is padded, or a few words with equal gaps would give too narrow an interval.
  const variance = (sum: number): number => Math.max(0, sum - lead * mean) + Z_95 ** 2;
  const weight = variance(split) / variance(sumOfSquares);
  return tangoInterval(
    (weight * (split + lead)) / 2,
    (weight * (split - lead)) / 2,
    weight * words,
  );
}

const Z_POWER_80 = 0.8416212335729143;

/** The normal deviate with this two-sided tail. For tails up to 5%, it is right to 0.3%. */
function deviateFor(tail: number): number {
  const log = Math.log(2 / (Math.PI * tail * tail));
  return Math.sqrt(log - Math.log(log));
}

/**
 * About how many words give the sign test 80% power to detect a lead of the size seen, as one of
 * `tests` under Holm's correction. With no lead, that is `Infinity`.
 */
export function wordsToSettle(onlyA: number, onlyB: number, words: number, tests: number): number {
  if (onlyA === onlyB) return Number.POSITIVE_INFINITY;
  const lead = Math.abs(onlyA - onlyB) / words;
  const split = (onlyA + onlyB) / words;
  const reach =
    deviateFor(SIGNIFICANCE / tests) * Math.sqrt(split) + Z_POWER_80 * Math.sqrt(split - lead ** 2);
  // The exact test needs a lead of one word more than the normal curve says.
  return ((reach + Math.sqrt(reach ** 2 + 4 * lead)) / (2 * lead)) ** 2;
}
