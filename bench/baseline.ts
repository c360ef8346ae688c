import { performance } from "node:perf_hooks";
import { sample, seededRandom } from "../src/system/random.js";

const SAMPLE = 300;
const LIVES = 6;

function commonestLetter(candidates: readonly string[], guessed: string): string {
  const counts = new Map<string, number>();
  for (const word of candidates) {
    for (const letter of new Set(word))
      if (!guessed.includes(letter)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

function placesMatch(word: string, secret: string, letter: string): boolean {
  for (let at = 0; at < word.length; at++)
    if ((word[at] === letter) !== (secret[at] === letter)) return false;
  return true;
}

function play(secret: string, sameLength: readonly string[]): void {
  let candidates = sameLength;
  let guessed = "";
  for (
    let misses = 0;
    misses < LIVES && Array.from(secret).some((letter) => !guessed.includes(letter));
  ) {
    const letter = commonestLetter(candidates, guessed);
    guessed += letter;
    if (!secret.includes(letter)) misses++;
    candidates = candidates.filter((word) => placesMatch(word, secret, letter));
  }
}

/** Games a second for `pattern` as one would first write it: filtering strings, game by game. */
export function baselineRate(words: readonly string[]): number {
  const secrets = sample(
    words,
    SAMPLE * Math.min(1, 200_000 / words.length),
    seededRandom(1, "#baseline"),
  );
  const byLength: string[][] = [];
  for (const word of words) {
    byLength[word.length] ??= [];
    byLength[word.length].push(word);
  }
  const start = performance.now();
  for (const secret of secrets) play(secret, byLength[secret.length]);
  return secrets.length / ((performance.now() - start) / 1000);
}
