import { MAX_ENTRY_LENGTH } from "../limits.js";

/** Each kind in English, French, German, Spanish, Italian, Portuguese, Dutch and Russian. */
const HEADINGS = {
  word: "words?|word ?list|mots?|wort|wörter|palabras?|parol[ae]|palavras?|woord(en)?|слов[оа]",
  /** It holds the words only if no column is headed as `word`. */
  term: "(headword|lemma|term|entry|phrase|secret|answer|vocabulary|spelling)s?|termes?|begriffe?|términos?|termine|termos?|begrip|термин",
  clue: "(clue|hint|indice)s?|hinweise?|pistas?|indizio|dicas?|aanwijzing|подсказка",
  /** It holds the clues only if no column is headed as `clue`. */
  definition:
    "(d[eé]finition|meaning|description)s?|signification|bedeutung|beschreibung|definición|significado|descripción|definizione|significato|descrizione|definição|descrição|definitie|betekenis|beschrijving|определение|значение|описание",
  category:
    "(categor(y|ies)|theme|topic)( name)?|catégories?|thèmes?|kategorien?|thema|categor[ií]as?|temas?|categorie|категория|тема",
  /** It groups the words, but tells a player nothing about them. */
  level:
    "(group|level|tier|difficulty|section|week|unit)( name)?|niveau|stufe|nivel|livello|nível|уровень",
  count:
    "counts?|n|freq(uency|uencies| ?count)?|occurrences|weight|fréquence|häufigkeit|anzahl|frecuencia|frequenza|frequência|frequentie|aantal|частота",
  number: "#|id|no\\.?|nr\\.?|rank|rang|rango|posizione|posição|номер",
};

export type Kind = keyof typeof HEADINGS;

const KINDS = Object.entries(HEADINGS).map(
  ([kind, names]) => [kind as Kind, RegExp(`^(${names})$`)] as const,
);

/** The same for every way to write a heading: "Word_List:", "# word list". */
export function headingKey(text: string): string {
  const name = text.slice(0, MAX_ENTRY_LENGTH).trim().toLowerCase();
  return name
    .replace(/^# ?(?=.)|:$/g, "")
    .replace(/[\s_-]+/g, " ")
    .normalize("NFC");
}

/** What a heading says that its column holds. Only the whole heading counts. */
export function kindOf(heading = ""): Kind | undefined {
  const key = headingKey(heading);
  return KINDS.find(([, names]) => names.test(key))?.[0];
}

export const namesSame = (heading: string, name?: string): boolean =>
  name !== undefined && headingKey(heading) === headingKey(name);

export function isWordHeading(heading?: string): boolean {
  const kind = kindOf(heading);
  return kind === "word" || kind === "term";
}

export function isClueHeading(heading?: string): boolean {
  const kind = kindOf(heading);
  return kind === "clue" || kind === "definition";
}
