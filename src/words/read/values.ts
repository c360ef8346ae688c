// The words in a value that was read from JSON or YAML.
import { pluralize, quote } from "../../system/text.js";
import { categoriesIn, categoryFields, holdsSentences } from "./categories.js";
import type { Collector, OtherColumns } from "./collector.js";
import {
  areDistinct,
  chooseColumn,
  EVERY_COLUMN,
  headingKey,
  isCategoryHeading,
  isClueHeading,
  isSentence,
  isText,
  isThemeHeading,
  isWordHeading,
  sentenceColumn,
} from "./columns.js";
import {
  DETAILS,
  entriesOf,
  isContainer,
  type JsonObject,
  MEMBERS,
  MOST_FIELDS,
} from "./containers.js";
import { looksLikeCount } from "./count-values.js";
import { badList } from "./list-errors.js";
import { holdsForMost, SAMPLE_SIZE } from "./text-lines.js";

const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** `--column key` picks an object's keys. */
const KEYS = "key";

/** What is passed down while a nested value is read. */
interface ReadContext {
  readonly collector: Collector;
  readonly asked?: string;
  /** The fields of the record that holds this list, such as its category. */
  readonly outer?: OtherColumns;
}

/** Keys may be spelt differently from record to record: "word", "Word". */
const fieldsOf = (record: unknown): Map<string, unknown> =>
  new Map(entriesOf(record).map(([key, value]) => [headingKey(key), value]));

const isList = (value: unknown, key: string): boolean =>
  Array.isArray(value) || (isContainer(value) && (key === "words" || "words" in value));

type Fields = ReadonlyMap<string, unknown>;

const itemsIn = (records: readonly Fields[], list: string): unknown[] =>
  records
    .flatMap((fields) => entriesOf(fields.get(list)).slice(0, SAMPLE_SIZE))
    .map(([, item]) => item);

const mayHoldWords = (records: readonly Fields[], list: string): boolean =>
  itemsIn(records, list).some((item) => isContainer(item) || isText(textOf(item)));

/** Where records have both a name and lists, the field that holds the words. */
function nameOrList(
  name: string,
  lists: readonly string[],
  sample: readonly Fields[],
  collector: Collector,
): string {
  if (lists.length === 1 && isCategoryHeading(name)) return lists[0];
  const isDetail = (list: string): boolean =>
    DETAILS.test(list) || isClueHeading(list) || !mayHoldWords(sample, list);
  const rivals = lists.filter((list) =>
    isWordHeading(name) ? isWordHeading(list) : !isDetail(list),
  );
  if (rivals.length === 0) return name;
  // The fields of an array are numbered from 0, and columns from 1.
  const shown = (field: string): string => quote(/^\d+$/.test(field) ? `${+field + 1}` : field);
  const texts = itemsIn(sample, rivals[0]).filter((item) => typeof item === "string");
  const holdsWords = rivals.length === 1 && areDistinct(texts) && !holdsForMost(texts, isSentence);
  if (!holdsWords && !isWordHeading(name))
    throw badList(
      `More than one field could hold the words. Choose with --column: ${[name, ...rivals].slice(0, 6).map(shown).join(", ")}.`,
    );
  const [chosen, other] = isWordHeading(name) ? [name, rivals[0]] : [rivals[0], name];
  collector.addNote(
    `Read the words under ${shown(chosen)}. Use --column to choose ${shown(other)} instead.`,
  );
  return chosen;
}

function readRecords(records: readonly unknown[], context: ReadContext): void {
  const { collector, asked, outer = [] } = context;
  const { details } = collector.reading;
  const sample = records.slice(0, SAMPLE_SIZE).map(fieldsOf);
  const keys = [...new Set(sample.flatMap((row) => [...row.keys()]))].slice(0, SAMPLE_SIZE);
  const rows = sample.map((fields) => keys.map((key) => textOf(fields.get(key))));
  const isPositional = records.some(Array.isArray);
  const hasHeading = isPositional && rows[0].some((cell) => isWordHeading(cell) || cell === asked);
  const headings = hasHeading ? rows.shift() : isPositional ? undefined : keys;
  const lists = keys.filter((key) => sample.some((fields) => isList(fields.get(key), key)));
  const headed = keys.filter(isWordHeading);
  const named =
    headed.length > 0
      ? headed
      : lists.filter((list) => MEMBERS.test(list) && mayHoldWords(sample, list));
  const isListed = asked === undefined && named.length === 1 && lists.includes(named[0]);
  let key = isListed ? named[0] : keys[chooseColumn(headings, rows, asked, details)];
  if (asked === undefined && lists.length > 0 && !lists.includes(key))
    key = nameOrList(key, lists, sample, collector);
  const clues = details && !headings ? sentenceColumn(rows) : undefined;
  const headingOf = (name: string): string => {
    if (!isPositional || !(collector.readsCounts || details)) return name;
    return headings?.[Number(name)] ?? (Number(name) === clues ? "clue" : "");
  };
  const wordColumn = keys.indexOf(key);
  records.forEach((record, at) => {
    const value = fieldsOf(record).get(key) ?? (isContainer(record) ? "" : record);
    const others = (): OtherColumns => [
      ...outer,
      ...entriesOf(record)
        .filter(([name]) => headingKey(name) !== key)
        .map(([name, part]) => [headingOf(name), part] as const),
    ];
    const entry = textOf(value);
    if (at === 0 && hasHeading) collector.skipHeading(1, entry);
    else if (isList(value, key))
      readValue(value, {
        ...context,
        asked: undefined,
        outer: details ? categoryFields(others()) : others(),
      });
    else if (entry.trim() === "") collector.skip(`no text under ${quote(key ?? "")}`, at + 1, "");
    else collector.add(entry, at + 1, others, wordColumn);
  });
}

/** The part of an object that holds the words: its keys, its values, or a list inside it. */
function listIn(object: JsonObject, keys: string[], asked: string | undefined): unknown {
  const values = Object.values(object);
  const named = keys.filter((key) =>
    asked === undefined
      ? keys.length <= MOST_FIELDS && isWordHeading(key)
      : headingKey(key) === headingKey(asked),
  );
  const wrapped = named.find((key) => isContainer(object[key]));
  if (wrapped !== undefined) return object[wrapped];
  if (asked === KEYS) return keys;
  const text = named.map((key) => object[key]).find((value) => typeof value === "string");
  if (text !== undefined) return text.includes("\n") ? text.split("\n") : [object];
  if (holdsForMost(keys, (key) => !isText(key) || /\d$/.test(key))) return values.flat();
  const inner = keys.filter((key) => isContainer(object[key]));
  if (inner.length === 0) return keys;
  const arrays = inner.filter((key) => Array.isArray(object[key]));
  if (arrays.length === 1 || inner.length === 1) return object[arrays[0] ?? inner[0]];
  const records = values.filter(isContainer).filter((value) => !Array.isArray(value));
  const shapes = records.map((record) => Object.keys(record).sort().join());
  if (records.length === keys.length && holdsForMost(shapes, (shape) => shape === shapes[0])) {
    if (asked !== undefined || Object.keys(records[0]).some(isWordHeading)) return records;
    if (!Object.values(records[0]).some(isContainer)) return keys;
  }
  throw badList(
    `More than one part of it could hold the words. Choose with --column: ${inner.slice(0, 6).map(quote).join(", ")}, ` +
      `--column ${EVERY_COLUMN} for every list, or --column ${KEYS} for these names themselves.`,
  );
}

/** A list, and the key above it. */
type Group = readonly [name: string, items: unknown[]];

/** The arrays in a value, at any depth, but not those within other arrays or within a record. */
const groupsIn = (value: unknown, isRecord?: (part: unknown) => boolean): Group[] =>
  isRecord?.(value)
    ? []
    : entriesOf(value).flatMap(([name, part]): Group[] =>
        Array.isArray(part) ? [[name, part]] : groupsIn(part, isRecord),
      );

/** The lists that --column asks for: all of them, or those whose records have that field. */
function groupsAskedFor(value: unknown, { asked, collector }: ReadContext): Group[] {
  if (asked === EVERY_COLUMN) return Object.hasOwn(value ?? {}, asked) ? [] : groupsIn(value);
  if (asked === undefined || asked === KEYS) return [];
  const isNumber = /^\d+$/.test(asked);
  const hasField = (part: unknown): boolean => fieldsOf(part).has(headingKey(asked));
  // In an array, a field of the records themselves comes before one in their lists.
  if (Array.isArray(value) && (isNumber || value.slice(0, SAMPLE_SIZE).some(hasField))) return [];
  const groups = groupsIn(value, hasField);
  const fits = ([, items]: Group): boolean =>
    items.slice(0, SAMPLE_SIZE).some(isNumber ? isContainer : hasField);
  const fitting = groups.filter(fits);
  const unfit = groups.filter((group) => group[1].length > 0 && !fits(group));
  if (fitting.length > 0 && unfit.length > 0)
    collector.addNote(
      `Left out ${pluralize(unfit.length, "list")} with no field ${quote(asked)}, such as ${quote(unfit[0][0])}.`,
    );
  return fitting;
}

function readGroups(groups: OtherColumns, hasNames: boolean, context: ReadContext): void {
  for (const [name, items] of groups) {
    const outer: OtherColumns = [...(context.outer ?? []), ["category", name]];
    readValue(items, hasNames ? { ...context, outer } : context);
  }
}

/** `- Birds: [...]` and `- Fish: [...]` are one object, written a key at a time. */
function isSplitObject(items: readonly unknown[]): boolean {
  const keys = items.slice(0, SAMPLE_SIZE).map((item) => [...fieldsOf(item).keys()]);
  const isOwn = (own: string[]): boolean => own.length === 1 && !isWordHeading(own[0]);
  return keys.length > 1 && keys.every(isOwn) && new Set(keys.flat()).size === keys.length;
}

/** `{ "the": 2314 }`. Some of its keys may be numbers or "word", which mislead `listIn`. */
function isCountByWord(object: JsonObject): boolean {
  const values = Object.values(object);
  return !values.some(isContainer) && holdsForMost(values.slice(0, SAMPLE_SIZE), looksLikeCount);
}

function readObject(object: JsonObject, context: ReadContext): void {
  const { collector, asked, outer = [] } = context;
  const { details } = collector.reading;
  const categories = details && asked === undefined ? categoriesIn(object) : [];
  if (categories.length > 0) {
    readGroups(categories, true, context);
    return;
  }
  const keys = Object.keys(object);
  const list = collector.readsCounts && isCountByWord(object) ? keys : listIn(object, keys, asked);
  if ((collector.readsCounts || details) && list === keys) {
    const hasClues = details !== undefined && holdsSentences(object);
    const columnsOf = (value: unknown): OtherColumns =>
      hasClues ? [["clue", value]] : isContainer(value) ? entriesOf(value) : [["", value]];
    for (const [at, key] of keys.entries())
      collector.add(key, at + 1, () => [...outer, ...columnsOf(object[key])]);
    return;
  }
  // If --column picked this list, it does not also name a field inside it.
  const isUsedUp = asked !== undefined && fieldsOf(object).get(headingKey(asked)) === list;
  const themes = details
    ? entriesOf(object).filter(([name, part]) => isThemeHeading(name) && !isContainer(part))
    : [];
  readValue(list, { collector, asked: isUsedUp ? undefined : asked, outer: [...outer, ...themes] });
}

export function readValue(value: unknown, context: ReadContext): void {
  const { collector, asked, outer } = context;
  const wantsAll = asked === EVERY_COLUMN;
  const groups = groupsAskedFor(value, context);
  if (groups.length > 0) readGroups(groups, groups.length > 1 && !Array.isArray(value), context);
  else if (!isContainer(value)) readValue([value], context);
  else if (!Array.isArray(value)) readObject(value, context);
  else if (isSplitObject(value)) readValue(Object.fromEntries(value.flatMap(entriesOf)), context);
  else if (holdsForMost(value.slice(0, SAMPLE_SIZE), isContainer))
    readRecords(value, wantsAll ? { ...context, asked: undefined } : context);
  else
    for (const [at, item] of value.entries())
      if (typeof item === "string") collector.add(item, at + 1, outer && (() => outer));
      else collector.skip("no text", at + 1, textOf(item));
}
