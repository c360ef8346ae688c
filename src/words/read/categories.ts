// Finds categories and clues in JSON and YAML, for people who play.
import type { OtherColumns } from "./collector.js";
import { headingKey, isClueHeading, isSentence, isThemeHeading, isWordHeading } from "./columns.js";
import {
  DETAILS,
  entriesOf,
  isContainer,
  type JsonObject,
  MEMBERS,
  MOST_FIELDS,
} from "./containers.js";
import { holdsForMost, medianOf, SAMPLE_SIZE } from "./text-lines.js";

const WRAPPER = /^(data|results?|vocab)$/;

const valuesOf = (part: unknown): unknown[] =>
  entriesOf(part)
    .slice(0, SAMPLE_SIZE)
    .map(([, value]) => value);

function isFieldName(name: string): boolean {
  const key = headingKey(name);
  return (
    [DETAILS, MEMBERS, WRAPPER].some((names) => names.test(key)) ||
    isClueHeading(key) ||
    isThemeHeading(key)
  );
}

/** Whether most of the values are sentences, or lists that start with one. */
export function holdsSentences(part: unknown): boolean {
  return holdsForMost(valuesOf(part), (value) => {
    const [first] = [value].flat();
    return typeof first === "string" && isSentence(first);
  });
}

/** A list, an object with a list of `words`, words with their clues, or further categories. */
function holdsWords(part: unknown): boolean {
  if (Array.isArray(part)) return valuesOf(part).every((item) => typeof item !== "number");
  const fields = entriesOf(part);
  if (fields.some(([name, value]) => isWordHeading(name) && isContainer(value))) return true;
  if (fields.some(([name]) => isFieldName(name) || isWordHeading(name))) return false;
  return holdsSentences(part) || fields.every(([, value]) => Array.isArray(value));
}

/** `{ "cat": ["It purrs.", "It has whiskers."] }` has the same form as categories of phrases. */
function mayBeHints(lists: OtherColumns): boolean {
  if (!lists.every(([, list]) => Array.isArray(list) && holdsSentences(list))) return false;
  const texts = lists.slice(0, SAMPLE_SIZE).flatMap(([, list]) => valuesOf(list));
  const areShort = medianOf(lists.map(([, list]) => valuesOf(list).length)) <= lists.length;
  return (
    holdsForMost(texts, (text) => /[.!?]$/.test(String(text))) ||
    (areShort && lists.every(([name]) => /^\p{Ll}+$/u.test(name)))
  );
}

/** `{ "cat": { "riddle": "…" }, "dog": { "riddle": "…" } }` has words with records. */
function areRecords(parts: OtherColumns): boolean {
  const fields = parts
    .slice(0, SAMPLE_SIZE)
    .flatMap(([, part]) =>
      Array.isArray(part) || !holdsSentences(part)
        ? []
        : Object.keys(part ?? {}).filter((name) => !isWordHeading(name)),
    );
  return fields.length > 0 && 2 * new Set(fields).size <= fields.length;
}

/** The parts of an object, each under its name, if those names are categories. */
export function categoriesIn(object: JsonObject): OtherColumns {
  const keys = Object.keys(object);
  if (keys.length <= MOST_FIELDS && keys.some(isWordHeading)) return [];
  const parts = entriesOf(object).filter(([, part]) => isContainer(part));
  const isCategory = ([name, part]: OtherColumns[number]): boolean =>
    /\p{L}{2}|\p{Lo}/u.test(name) && !isFieldName(name) && holdsWords(part);
  return parts.every(isCategory) && !mayBeHints(parts) && !areRecords(parts) ? parts : [];
}

/** Of the fields beside a list, those that name its category. The others are no word's clue. */
export function categoryFields(fields: OtherColumns): OtherColumns {
  const named = fields.filter(([name]) => /^(name|title|group)$/.test(headingKey(name)));
  const themes = fields.filter(([name]) => isThemeHeading(name));
  return (themes.length > 0 ? themes : named).map(([, value]) => ["category", value]);
}
