// The rules again, as plainly as they can be put, and sharing no code with the harness.

const LETTER = /[\p{L}\p{M}]/u;

export const isLetter = (character) => LETTER.test(character);

export function patternOf(word, guessed) {
  let pattern = "";
  for (const character of word)
    pattern += guessed.includes(character) || !isLetter(character) ? character : "_";
  return pattern;
}

export function candidatesOf(known, pattern, guessed) {
  const { length } = [...pattern];
  return known.filter(
    (word) => [...word].length === length && patternOf(word, guessed) === pattern,
  );
}

export function alphabetOf(words) {
  const letters = new Set(Array.from(words.join("")).filter(isLetter));
  if (/[a-z]/.test(words.join("")))
    for (const letter of "abcdefghijklmnopqrstuvwxyz") letters.add(letter);
  return [...letters].sort((a, b) => a.codePointAt(0) - b.codePointAt(0));
}

/** By letter, the total weight of the words that hold it. */
export function holdersOf(words, weightOf = () => 1) {
  const totals = new Map();
  for (const word of words)
    for (const letter of new Set(word))
      totals.set(letter, (totals.get(letter) ?? 0) + weightOf(word));
  return totals;
}

/** Where the letter is in the word, as text, which is empty for a miss. */
export function placesOf(word, letter) {
  let places = "";
  let at = 0;
  for (const character of word) {
    if (character === letter) places += `${at},`;
    at++;
  }
  return places;
}

export function groupsOf(words, letter) {
  const groups = new Map([["", []]]);
  for (const word of words) {
    const places = placesOf(word, letter);
    if (!groups.has(places)) groups.set(places, []);
    groups.get(places).push(word);
  }
  return [...groups.values()];
}

/** `choose` gets the pattern, the guesses so far and the candidates. */
export function playPlainly(word, known, lives, choose) {
  let guesses = "";
  let misses = 0;
  let candidates = known;
  while (misses < lives && patternOf(word, guesses) !== word) {
    const pattern = patternOf(word, guesses);
    candidates = candidatesOf(candidates, pattern, guesses);
    const letter = choose(pattern, guesses, candidates);
    guesses += letter;
    if (!word.includes(letter)) misses++;
  }
  return { word, outcome: misses < lives ? "won" : "lost", guesses, misses };
}
