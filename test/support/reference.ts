// The rules again, as plainly as they can be put, and sharing no code with the harness.

export const isLetter = (character) => /[\p{L}\p{M}]/u.test(character);

export const patternOf = (word, guessed) =>
  Array.from(word, (character) =>
    isLetter(character) && !guessed.includes(character) ? "_" : character,
  ).join("");

export const candidatesOf = (known, pattern, guessed) =>
  known.filter((word) => patternOf(word, guessed) === pattern);

export function alphabetOf(words) {
  const letters = new Set(Array.from(words.join("")).filter(isLetter));
  if (/[a-z]/.test(words.join("")))
    for (const letter of "abcdefghijklmnopqrstuvwxyz") letters.add(letter);
  return [...letters].sort((a, b) => a.codePointAt(0) - b.codePointAt(0));
}

export function groupsOf(words, letter) {
  const groups = new Map([["", []]]);
  for (const word of words) {
    const places = Array.from(word)
      .flatMap((character, at) => (character === letter ? [at] : []))
      .join();
    groups.set(places, [...(groups.get(places) ?? []), word]);
  }
  return [...groups.values()];
}

/** `choose` gets the pattern, the guesses so far and the candidates. */
export function playPlainly(word, known, lives, choose) {
  let guesses = "";
  let misses = 0;
  while (misses < lives && patternOf(word, guesses) !== word) {
    const pattern = patternOf(word, guesses);
    const letter = choose(pattern, guesses, candidatesOf(known, pattern, guesses));
    guesses += letter;
    if (!word.includes(letter)) misses++;
  }
  return { word, outcome: misses < lives ? "won" : "lost", guesses, misses };
}
