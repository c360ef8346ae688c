import { isLetter, normalize, type Spelling, whyUnplayable } from "../words/spelling.js";
import type { Frontend } from "./frontend.js";

/** A secret from a second person, as they wrote it. No message shows it. */
export async function askSecret(frontend: Frontend, spelling: Spelling): Promise<string> {
  for (let problem: string | undefined; ; ) {
    const typed = await frontend.askSecret(problem);
    const flaw = whyUnplayable(normalize(typed, spelling));
    if (!flaw) return typed;
    problem = `That cannot be played, as it has ${flaw}.`;
  }
}

/** The first and last plain letters of each script. */
const SCRIPTS = {
  Greek: "αω",
  Cyrillic: "ая",
  Armenian: "աֆ",
  Georgian: "აჰ",
  Hebrew: "את",
  Arabic: "ءي",
  Devanagari: "\u0901\u094d",
  Bengali: "\u0981\u09cd",
  Tamil: "\u0b82\u0bcd",
  Thai: "\u0e01\u0e4e",
  Hangul: "ㄱㅣ",
};

/**
 * All the plain letters of the scripts that the secrets use. The list may lack them, and if the
 * alphabet had only a secret's own letters, no guess could miss.
 */
export function lettersOfScripts(secrets: readonly string[], spelling: Spelling): string[] {
  const text = secrets.join("");
  return Object.values(SCRIPTS).flatMap((ends) => {
    const [first, last] = [ends.charCodeAt(0), ends.charCodeAt(1)];
    const letters = Array.from({ length: last - first + 1 }, (_, at) =>
      normalize(String.fromCharCode(first + at), spelling),
    ).filter(isLetter);
    return letters.some((letter) => text.includes(letter)) ? letters : [];
  });
}
