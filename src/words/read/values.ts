// JSON, YAML or source code as a table: first the lists in a value are found, then their items are rows.
import type { HangmanError } from "../../system/errors.js";
import { pluralize, quote } from "../../system/text.js";
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { Columns } from "./columns.js";
import {
  headingKey,
  isCategoryHeading,
  isClueHeading,
  isGroupHeading,
  isWordHeading,
} from "./headings.js";
import { badList } from "./list-errors.js";
import { type Notes, TITLE } from "./notes.js";
import { parseValue } from "./parse.js";
import {
  areDistinct,
  holdsForMost,
  isNumber,
  isSentence,
  isText,
  medianOf,
  type NamedCells,
  type Row,
  SAMPLE_SIZE,
  type Section,
  type Table,
  textOf,
} from "./table.js";

type JsonObject = Record<string, unknown>;

/** `--column key` picks an object's keys. */
const KEYS = "key";
/** An object with more keys than this is a dictionary, even if "words" is among them. */
const MOST_FIELDS = 20;
const WRAPPER = /^(data|results?|vocab)$/;
/** Names for a list that say only that it holds a group's members. */
const MEMBERS = /^(list|items|entries|members|values|elements|contents?)$/;
/** Names for a list that describes its record, and so does not hold the words. */
const DETAILS =
  /^(tags|labels|keywords|categories|types|synonyms|antonyms|aliases|forms|translations|examples|sentences|images|letters|syllables)$/;

const isContainer = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null;
const entriesOf = (value: unknown): NamedCells => (isContainer(value) ? Object.entries(value) : []);
/** Keys may be spelt differently from record to record: "word", "Word". */
const fieldsOf = (record: unknown): Map<string, unknown> =>
  new Map(entriesOf(record).map(([key, value]) => [headingKey(key), value]));
const isList = (value: unknown, key: string): boolean =>
  Array.isArray(value) || (isContainer(value) && (key === "words" || "words" in value));
const areNumbered = (keys: readonly string[]): boolean =>
  holdsForMost(keys, (key) => !isText(textOf(key)) || /\d$/.test(key));

const valuesOf = (part: unknown): unknown[] =>
  entriesOf(part)
    .slice(0, SAMPLE_SIZE)
    .map(([, value]) => value);

function isFieldName(name: string): boolean {
  const key = headingKey(name);
  return (
    [DETAILS, MEMBERS, WRAPPER].some((names) => names.test(key)) ||
    isClueHeading(key) ||
    isCategoryHeading(key)
  );
}

/** Whether most of the values are sentences, or lists that start with one. */
function holdsSentences(part: unknown): boolean {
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
function mayBeHints(lists: NamedCells): boolean {
  if (!lists.every(([, list]) => Array.isArray(list) && holdsSentences(list))) return false;
  const texts = lists.slice(0, SAMPLE_SIZE).flatMap(([, list]) => valuesOf(list));
  const areShort = medianOf(lists.map(([, list]) => valuesOf(list).length)) <= lists.length;
  return (
    holdsForMost(texts, (text) => /[.!?]$/.test(String(text))) ||
    (areShort && lists.every(([name]) => /^\p{Ll}+$/u.test(name)))
  );
}

/** `{ "cat": { "riddle": "…" }, "dog": { "riddle": "…" } }` has words with records. */
function areRecords(parts: NamedCells): boolean {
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
function categoriesIn(object: JsonObject): NamedCells {
  const keys = Object.keys(object);
  if (keys.length <= MOST_FIELDS && keys.some(isWordHeading)) return [];
  const parts = entriesOf(object).filter(([, part]) => isContainer(part));
  const isCategory = ([name, part]: NamedCells[number]): boolean =>
    /\p{L}{2}|\p{Lo}/u.test(name) && !isFieldName(name) && holdsWords(part);
  return parts.every(isCategory) && !mayBeHints(parts) && !areRecords(parts) ? parts : [];
}

/** The arrays in a value, at any depth, but not those within other arrays or within a record. */
const arraysIn = (value: unknown, isRecord?: (part: unknown) => boolean): [string, unknown[]][] =>
  (isRecord?.(value) ? [] : entriesOf(value)).flatMap(([name, part]) =>
    Array.isArray(part) ? [[name, part]] : arraysIn(part, isRecord),
  );

/** `- Birds: [...]` and `- Fish: [...]` are one object, written a key at a time. */
function isSplitObject(items: readonly unknown[]): boolean {
  const keys = items.slice(0, SAMPLE_SIZE).map((item) => [...fieldsOf(item).keys()]);
  const isOwn = (own: string[]): boolean => own.length === 1 && !isWordHeading(own[0]);
  return keys.length > 1 && keys.every(isOwn) && new Set(keys.flat()).size === keys.length;
}

const whichPart = (names: readonly string[]): HangmanError =>
  badList(
    `More than one part of it could hold the words. Choose with --column: ${names.slice(0, 6).map(quote).join(", ")}, ` +
      `--column ${EVERY_COLUMN} for every list, or --column ${KEYS} for these names themselves.`,
  );

/** The part of an object that holds the words. If that is the object itself, its keys do. */
function partOf(object: JsonObject, asked: string | undefined): unknown {
  const [keys, values] = [Object.keys(object), Object.values(object)];
  const named = keys.filter((key) =>
    asked === undefined
      ? keys.length <= MOST_FIELDS && isWordHeading(key)
      : headingKey(key) === headingKey(asked),
  );
  const wrapped = named.find((key) => isContainer(object[key]));
  if (wrapped !== undefined) return object[wrapped];
  if (asked === KEYS) return object;
  const text = named
    .map((key) => textOf(object[key]) && object[key])
    .find((it) => isText(textOf(it)));
  if (typeof text === "string") return text.includes("\n") ? text.trim().split("\n") : [object];
  const inner = keys.filter((key) => isContainer(object[key]));
  if (inner.length === 0 && holdsForMost(values.slice(0, SAMPLE_SIZE).map(textOf), isNumber))
    return object;
  if (areNumbered(keys)) return values.flat();
  if (inner.length === 0) return object;
  const arrays = inner.filter((key) => Array.isArray(object[key]));
  if (arrays.length === 1 || inner.length === 1) return object[arrays[0] ?? inner[0]];
  const records = values.filter(isContainer).filter((value) => !Array.isArray(value));
  const shapes = records.map((record) => Object.keys(record).sort().join());
  if (records.length === keys.length && holdsForMost(shapes, (shape) => shape === shapes[0])) {
    if (asked !== undefined || Object.keys(records[0]).some(isWordHeading)) return records;
    if (!Object.values(records[0]).some(isContainer)) return object;
  }
  throw whichPart(inner);
}

/** The field of these records that holds a list of words, if they do not each hold one word. */
function listField(
  records: readonly unknown[],
  asked: string | undefined,
  notes: Notes,
): string | undefined {
  const sample = records.slice(0, SAMPLE_SIZE).map(fieldsOf);
  const keys = [...new Set(sample.flatMap((fields) => [...fields.keys()]))].slice(0, SAMPLE_SIZE);
  const lists = keys.filter((key) => sample.some((fields) => isList(fields.get(key), key)));
  if (lists.length === 0) return undefined;
  const itemsIn = (list: string): unknown[] =>
    sample.flatMap((fields) => valuesOf(fields.get(list)));
  const mayHoldWords = (list: string): boolean =>
    itemsIn(list).some((item) => isContainer(item) || isText(textOf(item)));
  const headed = keys.some(isWordHeading)
    ? keys.filter(isWordHeading)
    : lists.filter((list) => MEMBERS.test(list) && mayHoldWords(list));
  if (asked === undefined && headed.length === 1 && lists.includes(headed[0])) return headed[0];
  const rows = sample.map((fields) => ({ cells: keys.map((key) => fields.get(key)) }));
  const headings = records.some(Array.isArray) ? undefined : keys;
  const name = keys[new Columns({ headings }, rows, { column: asked }).word];
  if (lists.includes(name)) return name;
  if (asked !== undefined) return undefined;
  if (lists.length === 1 && isGroupHeading(name)) return lists[0];
  const rivals = lists.filter((list) =>
    isWordHeading(name)
      ? isWordHeading(list)
      : !DETAILS.test(list) && !isClueHeading(list) && mayHoldWords(list),
  );
  if (rivals.length === 0) return undefined;
  // The fields of an array are numbered from 0, and columns from 1.
  const shown = (field: string): string => quote(headings ? field : `${Number(field) + 1}`);
  const texts = itemsIn(rivals[0]).filter((item) => typeof item === "string");
  const areWords = rivals.length === 1 && areDistinct(texts) && !holdsForMost(texts, isSentence);
  if (!areWords && !isWordHeading(name))
    throw badList(
      `More than one field could hold the words. Choose with --column: ${[name, ...rivals].slice(0, 6).map(shown).join(", ")}.`,
    );
  const [chosen, other] = isWordHeading(name) ? [name, rivals[0]] : [rivals[0], name];
  notes.add(
    `Read the words under ${shown(chosen)}. Use --column to choose ${shown(other)} instead.`,
  );
  return chosen === name ? undefined : chosen;
}

/** The section of a list, from the fields beside it. */
function sectionOf(fields: NamedCells, outer: Section | undefined): Section {
  const isName = (heading: string): boolean => /^(name|title|group)$/.test(headingKey(heading));
  const [name] = [isCategoryHeading, isName].flatMap((test) =>
    fields.flatMap(([heading, value]) => (test(heading) && textOf(value)) || []),
  );
  return { name: name ?? outer?.name, fields: [...(outer?.fields ?? []), ...fields] };
}

/** Words or records in an array, or words as the keys of an object. */
interface List {
  readonly items: readonly unknown[] | JsonObject;
  readonly hasRecords?: boolean;
  readonly section?: Section;
  /** What is left of `--column`, to choose a field of the records. */
  readonly asked?: string;
}

class ListFinder {
  readonly lists: List[] = [];
  whichSection: HangmanError | undefined;

  constructor(private readonly notes: Notes) {}

  find(value: unknown, asked?: string, section?: Section): void {
    const arrays = this.#arraysAskedFor(value, asked);
    if (arrays.length > 1 && !Array.isArray(value)) this.#inEach(arrays, asked, section);
    else if (arrays.length > 0) for (const [, items] of arrays) this.find(items, asked, section);
    else if (!isContainer(value)) this.lists.push({ items: [value], section });
    else if (!Array.isArray(value)) this.#inObject(value, asked, section);
    else if (isSplitObject(value))
      this.find(Object.fromEntries(value.flatMap(entriesOf)), asked, section);
    else if (holdsForMost(value.slice(0, SAMPLE_SIZE), isContainer))
      this.#inRecords(value, asked === EVERY_COLUMN ? undefined : asked, section);
    else this.lists.push({ items: value, section });
  }

  #inEach(parts: NamedCells, asked?: string, section?: Section): void {
    for (const [name, part] of parts)
      this.find(part, asked, { name, fields: [...(section?.fields ?? []), ["category", name]] });
  }

  #inObject(object: JsonObject, asked?: string, section?: Section): void {
    const categories = asked === undefined ? categoriesIn(object) : [];
    const names = categories.map(([name]) => name);
    const nameWords = categories.every(([, part]) => !Array.isArray(part) && isList(part, ""));
    if (names.length > 1 && !areNumbered(names) && !nameWords)
      this.whichSection ??= whichPart(names);
    const part = names.length > 0 ? undefined : partOf(object, asked);
    const themes = entriesOf(object).filter(([name, it]) => isCategoryHeading(name) && textOf(it));
    // If --column picked this part, it does not also name a field inside it.
    const isUsedUp = asked !== undefined && fieldsOf(object).get(headingKey(asked)) === part;
    if (names.length > 0) this.#inEach(categories, asked, section);
    else if (part === object) this.lists.push({ items: object, section });
    else this.find(part, isUsedUp ? undefined : asked, sectionOf(themes, section));
  }

  #inRecords(records: readonly unknown[], asked?: string, section?: Section): void {
    const field = listField(records, asked, this.notes);
    if (field === undefined) this.lists.push({ items: records, hasRecords: true, section, asked });
    else
      for (const record of records) {
        const others = entriesOf(record).filter(([name]) => headingKey(name) !== field);
        const list = isContainer(record) ? fieldsOf(record).get(field) : record;
        this.find(list, undefined, sectionOf(others, section));
      }
  }

  /** The arrays that --column asks for: all of them, or those whose records have that field. */
  #arraysAskedFor(value: unknown, asked: string | undefined): NamedCells {
    if (asked === EVERY_COLUMN) return Object.hasOwn(value ?? {}, asked) ? [] : arraysIn(value);
    if (asked === undefined || asked === KEYS) return [];
    const isPlace = /^\d+$/.test(asked);
    const hasField = (part: unknown): boolean => fieldsOf(part).has(headingKey(asked));
    // In an array, a field of the records themselves comes before one in their lists.
    if (Array.isArray(value) && (isPlace || valuesOf(value).some(hasField))) return [];
    const fits = ([, items]: NamedCells[number]): boolean =>
      valuesOf(items).some(isPlace ? isContainer : hasField);
    const arrays = arraysIn(value, hasField).filter(([, items]) => items.length > 0);
    const unfit = arrays.filter((array) => !fits(array));
    if (unfit.length > 0 && unfit.length < arrays.length)
      this.notes.add(
        `Left out ${pluralize(unfit.length, "list")} with no field ${quote(asked)}, such as ${quote(unfit[0][0])}.`,
      );
    return arrays.filter(fits);
  }
}

/** Each item's own word, if it is no record, and its fields. A value under a word has no name. */
function* itemsOf({ items, hasRecords }: List): Generator<[word: unknown, fields: NamedCells]> {
  if (Array.isArray(items))
    for (const item of items)
      yield hasRecords && isContainer(item) ? [undefined, entriesOf(item)] : [item ?? "", []];
  else
    for (const [key, value] of entriesOf(items))
      yield [key, isContainer(value) && !Array.isArray(value) ? entriesOf(value) : [["", value]]];
}

/** Gives each field's name a column. A word that is in no field gets one too. */
function tableOfLists(lists: readonly List[]): Table {
  const headings: string[] = [];
  const columns = new Map<string, number>();
  const records = lists.filter(({ items, hasRecords }) => hasRecords || !Array.isArray(items));
  for (const list of records)
    for (const [, fields] of itemsOf(list))
      for (const [name] of fields) {
        if (columns.has(name) || columns.size === SAMPLE_SIZE) continue;
        const at = headings.findIndex((heading) => headingKey(heading) === headingKey(name));
        columns.set(name, at < 0 ? headings.push(name) - 1 : at);
      }
  const hasRecords = lists.some((list) => list.hasRecords);
  const shared = hasRecords ? headings.findIndex(isWordHeading) : -1;
  const hasOwn = shared < 0 && !lists.every((list) => list.hasRecords);
  const shift = hasOwn ? 1 : 0;
  function* rows(): Generator<Row> {
    for (const list of lists) {
      let place = 0;
      for (const [word, fields] of itemsOf(list)) {
        const cells: unknown[] = Array(shift + headings.length).fill(undefined);
        for (const [name, value] of fields)
          if (columns.has(name)) cells[shift + Number(columns.get(name))] = value;
        if (word !== undefined) cells[Math.max(0, shared)] = word;
        yield { cells, place: ++place, section: list.section };
      }
    }
  }
  return {
    rows: rows(),
    headings: hasOwn ? ["word", ...headings] : headings,
    wordColumn: hasRecords ? undefined : 0,
  };
}

/** Records that are arrays have their headings, if any, in the first of them. */
function tableOfArrays(lists: readonly List[], { header, column }: Reading, notes: Notes): Table {
  const first = valuesOf(valuesOf(lists[0].items)[0]).map(textOf);
  const isNamed = first.some((cell) => isWordHeading(cell) || (cell === column && isText(cell)));
  const hasHeader = header ? header === "yes" : isNamed && !first.some(isNumber);
  if (hasHeader && !header) notes.addEntry(TITLE, 1, first.join(" "));
  function* rows(): Generator<Row> {
    for (const { items, section } of lists)
      for (const [at, cells] of (items as unknown[][]).entries())
        if (at > 0 || !hasHeader || `${cells}` !== `${first}`)
          yield { cells, place: at + 1, section };
  }
  return {
    rows: rows(),
    headings: hasHeader ? first : undefined,
    mayHaveHeader: !hasHeader && !header,
  };
}

export function valueTable(
  format: "json" | "yaml" | "source",
  text: string,
  reading: Reading,
  notes: Notes,
): Table {
  const finder = new ListFinder(notes);
  finder.find(parseValue(format, text, reading.column), reading.column);
  const { lists, whichSection } = finder;
  const holdsArrays = ({ items, hasRecords }: List): boolean =>
    hasRecords === true && Object.values(items).every(Array.isArray);
  const table =
    lists.length > 0 && lists.every(holdsArrays)
      ? tableOfArrays(lists, reading, notes)
      : tableOfLists(lists);
  return {
    ...table,
    whichSection,
    usedColumnFlag: !lists.some(({ asked }) => asked !== undefined),
  };
}
