/** The lists in `words/`, with what each is. */
export const BUNDLED_LISTS: ReadonlyMap<string, string> = new Map([
  ["english", "A large dictionary (SCOWL up to level 70)"],
  ["common", "Common words and their inflections (SCOWL up to level 35)"],
  ["everyday", "Familiar base forms, screened for a classroom (SCOWL up to level 20)"],
]);

/** What a list is called when it was given as an array. */
export const ARRAY_NAME = "(array)";
