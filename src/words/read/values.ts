// JSON, YAML or source code as a table, with a row for each word or record in its lists.
import type { HangmanError } from "../../system/errors.js";
import { formatNumber, quote } from "../../system/text.js";
import { MAX_CELLS, MAX_WORDS } from "../limits.js";
import { EVERY_COLUMN, type Reading } from "../read-options.js";
import { areDistinct, holdsForMost, isSentence, isText, textOf } from "./cells.js";
import { headingKey, isClueHeading, kindOf, namesSame } from "./headings.js";
import { badList, overLimit, tooManyWords } from "./list-errors.js";
import type { Notes } from "./notes.js";
import { tableOf } from "./rows.js";
import { type NamedCells, type Row, SAMPLE_SIZE, type Section, type Table } from "./table.js";

type Field = NamedCells[number];

/** `--column key` picks an object's keys. */
const KEYS = "key";
/** An object with more keys than this is a dictionary, even if "words" is among them. */
const MOST_FIELDS = 20;
/** Names that say only that a list is inside. */
const WRAPPER = /^(list|items|entries|members|values|elements|contents?|data|results?|vocab)$/i;
/** Names for a list that describes its record, and so does not hold the words. */
const DETAILS =
  /^(tags|labels|keywords|categories|types|synonyms|antonyms|aliases|forms|translations|examples|sentences|images|letters|syllables)$/i;

const isContainer = (value: unknown): value is object => typeof value === "object" && !!value;
const isObject = (value: unknown): boolean => isContainer(value) && !Array.isArray(value);

/** Those of an array are numbered from 1, as columns are. */
function fieldsOf(value: unknown): NamedCells {
  if (Array.isArray(value)) return value.map((item, at) => [String(at + 1), item]);
  return isContainer(value) ? Object.entries(value) : [];
}

const namesOf = (fields: NamedCells): string[] => [...new Set(fields.map(([name]) => name))];
const valuesOf = (fields: NamedCells): unknown[] => fields.map(([, value]) => value);
const textsIn = (lists: NamedCells): string[] => valuesOf(lists).flat().map(textOf).filter(Boolean);

/** Whether a field of a record may hold words: it is, or holds, an array that does not just describe it. */
function isList([name, value]: Field): boolean {
  if (DETAILS.test(name) || isClueHeading(name)) return false;
  if (!Array.isArray(value)) return fieldsOf(value).some(isList);
  return value.length === 0 || isContainer(value[0]) || isText(textOf(value[0]));
}

/** The field that `--column` names, or without it the one whose heading means words. */
function wordField(fields: NamedCells, asked?: string): Field | undefined {
  if (asked !== undefined) return fields.find(([name]) => namesSame(name, asked));
  const headed = (kind: string): Field | undefined =>
    fields.find(([name, value]) => typeof value !== "number" && kindOf(name) === kind);
  return headed("word") ?? headed("term");
}

/** The section of a list, from the fields beside it. One of `names` stands in for a category. */
function sectionOf(fields: NamedCells, outer: Section = {}, names = /^$/): Section {
  const texts = fields.filter(([, value]) => textOf(value));
  const [, name] =
    texts.find(([key]) => kindOf(key) === "category") ??
    texts.find(([key]) => names.test(key)) ??
    [];
  return { name: textOf(name) || outer.name, fields: [...(outer.fields ?? []), ...fields] };
}

const askForPart = (fields: NamedCells): HangmanError =>
  badList(
    `More than one part of it could hold the words. Choose with --column: ${namesOf(fields).slice(0, 6).map(quote).join(", ")}, ` +
      `--column ${EVERY_COLUMN} for every list, or --column ${KEYS} for these names themselves.`,
  );

/** Walks a value, and gives each field a column when it first meets it. */
class Walk {
  readonly rows: Row[] = [];
  readonly headings: string[] = [];
  readonly #columns = new Map<string, number>();
  #cells = 0;
  hasRecords = false;
  /** What is left of `--column`, to choose a field of the records. */
  column: string | undefined;
  whichSection: HangmanError | undefined;

  constructor(private readonly notes: Notes) {}

  value(value: unknown, asked?: string, section?: Section): void {
    if (Array.isArray(value)) this.#array(value, asked, section);
    else if (isContainer(value)) this.#object(fieldsOf(value), asked, section);
    else
      this.#array(typeof value === "string" ? value.trim().split("\n") : [value], asked, section);
  }

  #array(items: readonly unknown[], asked?: string, section?: Section): void {
    if (items.length > MAX_WORDS) throw tooManyWords();
    const records = items.slice(0, SAMPLE_SIZE).filter(isContainer);
    const fields = records.flatMap(fieldsOf);
    // `- Birds: [...]` and `- Fish: [...]` are one object, written a key at a time.
    const isSplit =
      records.length > 1 && [fields, namesOf(fields)].every((it) => it.length === records.length);
    if (isSplit && !wordField(fields, asked)) {
      this.#object(items.flatMap(fieldsOf), asked, section);
      return;
    }
    const list = this.#listField(fields, asked);
    const isInner = ([name]: Field): boolean => namesSame(name, list);
    items.forEach((item, at) => {
      const own = fieldsOf(item);
      if (!isContainer(item)) this.#add([["word", item]], at + 1, section);
      else if (list === undefined) {
        this.hasRecords = true;
        if (asked !== EVERY_COLUMN) this.column ??= asked;
        this.#add(own, at + 1, section);
      } else {
        const others = own.filter((field) => !isInner(field));
        const inner = sectionOf(others, section, /^(name|title|group)$/i);
        this.value(own.find(isInner)?.[1], namesSame(list, asked) ? undefined : asked, inner);
      }
    });
  }

  /** The field of some records that holds a list of words, unless each record is one word. */
  #listField(fields: NamedCells, asked?: string): string | undefined {
    const named = wordField(fields, asked === EVERY_COLUMN ? undefined : asked);
    if (named) return isContainer(named[1]) ? named[0] : undefined;
    const lists = fields
      .filter(isList)
      .filter(([, it]) => (Array.isArray(it) ? it.length > 0 : wordField(fieldsOf(it))));
    const [list, ...others] = namesOf(lists);
    const wrapper = [list, ...others].find((name) => WRAPPER.test(name));
    const texts = fields.filter(([, value]) => isText(textOf(value)));
    if (wrapper || list === undefined) return wrapper;
    const areWords = areDistinct(textsIn(lists)) && !holdsForMost(textsIn(lists), isSentence);
    const rival = texts.find(([name]) => !/category|level/.test(kindOf(name) ?? ""));
    if (others.length > 0 || (rival && !areWords)) throw askForPart([...texts, ...lists]);
    if (rival)
      this.notes.add(
        `Read the words under ${quote(list)}. Use --column to choose ${quote(rival[0])} instead.`,
      );
    return list;
  }

  #object(fields: NamedCells, asked?: string, outer?: Section): void {
    const field = asked === EVERY_COLUMN ? undefined : asked;
    const sample = fields.slice(0, SAMPLE_SIZE);
    const named = field || fields.length <= MOST_FIELDS ? wordField(fields, field) : undefined;
    const section = sectionOf(
      sample.filter(([name, it]) => textOf(it) && kindOf(name) === "category"),
      outer,
    );
    const parts = fields.filter(([, value]) => isContainer(value));
    const isRecord = (value: unknown): boolean =>
      isObject(value) && isText(textOf(wordField(fieldsOf(value), field)?.[1]));
    const isNumbered = holdsForMost(sample, ([name]) => !isText(textOf(name)) || /\d$/.test(name));
    const holdsText = holdsForMost(sample, ([, value]) => isText(textOf(value)));
    const holdsItems = (isNumbered && holdsText) || holdsForMost(valuesOf(sample), isRecord);
    const inner = named?.[1];
    if (isContainer(inner) || textOf(inner).includes("\n")) this.value(inner, undefined, section);
    else if (asked === KEYS) this.#keys(fields, outer);
    else if (isText(textOf(inner))) this.#array([Object.fromEntries(fields)], asked, outer);
    else if (holdsItems) this.#array(valuesOf(fields), asked, outer);
    else if (areEntries(parts)) this.#keys(fields, outer);
    else this.#parts(parts, isNumbered, asked, section);
  }

  #keys(fields: NamedCells, section?: Section): void {
    for (const [at, [word, value]] of fields.entries()) {
      const own: NamedCells = isObject(value) ? fieldsOf(value) : [["", value]];
      const others = own.filter(([name]) => !namesSame(name, "word"));
      this.#add([["word", word], ...others], at + 1, section);
    }
  }

  /** The lists of an object, each of which is a section if its key is a name. */
  #parts(all: NamedCells, isNumbered: boolean, asked?: string, section?: Section): void {
    const lists = all.filter(([, value]) => isList(["", value]));
    const parts = lists.length === 1 ? lists : all;
    const texts = textsIn(parts.slice(0, SAMPLE_SIZE));
    // `{ "cat": ["It purrs."] }` has the same form as categories of phrases.
    const mayBeHints =
      holdsForMost(texts, isSentence) &&
      (holdsForMost(texts, (text) => /[.!?]$/.test(text)) ||
        parts.every(([name]) => /^\p{Ll}+$/u.test(name)));
    const areGroups =
      isNumbered || parts.every(([, it]) => isObject(it) && wordField(fieldsOf(it)));
    if (parts.length > 1 && asked !== EVERY_COLUMN) {
      if (mayBeHints) throw askForPart(parts);
      if (!areGroups) this.whichSection ??= askForPart(parts);
    }
    for (const [name, part] of parts) {
      const isName = /\p{L}{2}|\p{Lo}/u.test(name) && !WRAPPER.test(name) && !DETAILS.test(name);
      const hasNoFields = Array.isArray(part) && !part.some(isContainer);
      if (hasNoFields && asked && asked !== EVERY_COLUMN && parts.length > 1)
        this.notes.add(`Left out the list ${quote(name)}, which has no field ${quote(asked)}.`);
      else this.value(part, asked, isName ? sectionOf([["category", name]], section) : section);
    }
  }

  #add(fields: NamedCells, place: number, section?: Section): void {
    const cells: unknown[] = [];
    for (const [name, value] of fields) {
      if (!this.#columns.has(name) && this.#columns.size < SAMPLE_SIZE) {
        const at = this.headings.findIndex((heading) => headingKey(heading) === headingKey(name));
        this.#columns.set(name, at < 0 ? this.headings.push(name) - 1 : at);
      }
      cells[this.#columns.get(name) ?? -1] = value;
    }
    this.#cells += cells.length;
    if (this.#cells > MAX_CELLS) throw overLimit(`${formatNumber(MAX_CELLS)} cells`);
    this.rows.push({ cells: [...cells], place, section });
  }
}

/** Whether the parts of an object only describe their keys, as in `{ "cat": { "legs": 4 }, … }`. */
function areEntries(parts: NamedCells): boolean {
  if (parts.some(([, part]) => isList(["", part]))) return false;
  const names = parts.slice(0, SAMPLE_SIZE).flatMap(([, part]) => fieldsOf(part));
  return names.length === 0 || namesOf(names).length < 0.75 * names.length;
}

export function valueTable(value: unknown, reading: Reading, notes: Notes): Table {
  const walk = new Walk(notes);
  walk.value(value, reading.column);
  const { rows, headings, column, hasRecords } = walk;
  const whichSection = column === undefined ? walk.whichSection : undefined;
  if (whichSection && reading.column !== undefined) throw whichSection;
  const found = { whichSection, usedColumnFlag: column === undefined };
  if (headings.some((heading) => !/^\d+$/.test(heading)))
    return { ...found, rows, headings, wordColumn: hasRecords ? undefined : 0 };
  // Records that are arrays are laid out as a sheet is, with any headings in the first of them.
  const isEvery = reading.column === EVERY_COLUMN && !rows[0]?.section;
  const asText = rows.map((row, at) => ({
    ...row,
    place: at + 1,
    cells: row.cells.map((cell) => textOf([cell].flat()[0])),
  }));
  return {
    ...found,
    ...tableOf(asText, { ...reading, column: isEvery ? EVERY_COLUMN : column }, notes),
  };
}
