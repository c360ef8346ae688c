// The words in a value that was read from JSON or YAML.
import { quote } from "../../system/text.js";
import type { Collector, OtherColumns } from "./collector.js";
import { chooseColumn, EVERY_COLUMN, headingKey, isText, isWordHeading } from "./columns.js";
import { badList } from "./list-errors.js";
import { holdsForMost, SAMPLE_SIZE } from "./text-lines.js";

type JsonObject = Record<string, unknown>;

const isContainer = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null;
const entriesOf = (value: unknown): OtherColumns =>
  isContainer(value) ? Object.entries(value) : [];
const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** `--column key` picks an object's keys. */
const KEYS = "key";
/** An object with more keys than this is a dictionary, even if "words" is among them. */
const MOST_FIELDS = 20;
const CATEGORY = /^(category|theme|topic|group|level|difficulty|section|week|unit)( name)?$/;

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

function readRecords(records: readonly unknown[], context: ReadContext): void {
  const { collector, asked, outer = [] } = context;
  const sample = records.slice(0, SAMPLE_SIZE).map(fieldsOf);
  const keys = [...new Set(sample.flatMap((row) => [...row.keys()]))].slice(0, SAMPLE_SIZE);
  const rows = sample.map((fields) => keys.map((key) => textOf(fields.get(key))));
  const isPositional = records.some(Array.isArray);
  const hasHeading = isPositional && rows[0].some((cell) => isWordHeading(cell) || cell === asked);
  const headings = hasHeading ? rows.shift() : isPositional ? undefined : keys;
  const lists = keys.filter((key) => sample.some((fields) => isList(fields.get(key), key)));
  const named = keys.filter(isWordHeading);
  const isListed = asked === undefined && named.length === 1 && lists.includes(named[0]);
  let key = isListed ? named[0] : keys[chooseColumn(headings, rows, asked)];
  const nameOf = (field: string): string => quote(isPositional ? `${+field + 1}` : field);
  if (asked === undefined && lists.length > 0 && !lists.includes(key)) {
    if (lists.length === 1 && (CATEGORY.test(key) || `${key} ${lists}` === "name items"))
      key = lists[0];
    else if (!isWordHeading(key) || lists.some(isWordHeading))
      collector.addNote(
        `Read the words under ${nameOf(key)}. Use --column to choose ${nameOf(lists[0])} instead.`,
      );
  }
  records.forEach((record, at) => {
    const value = fieldsOf(record).get(key) ?? (isContainer(record) ? "" : record);
    const others = (): OtherColumns => [
      ...outer,
      ...entriesOf(record).filter(([name]) => headingKey(name) !== key),
    ];
    const entry = textOf(value);
    if (at === 0 && hasHeading) collector.skipHeading(1, entry);
    else if (isList(value, key))
      readValue(value, { ...context, asked: undefined, outer: others() });
    else if (entry.trim() === "") collector.skip(`no text under ${quote(key ?? "")}`, at + 1, "");
    else collector.add(entry, at + 1, others);
  });
}

/** The part of an object that holds the words: its keys, its values, or a list inside it. */
function listIn(object: JsonObject, asked: string | undefined): unknown {
  const keys = Object.keys(object);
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

/** The arrays in a value, at any depth, but not those within other arrays. */
const arraysIn = (value: unknown): unknown[] =>
  entriesOf(value).flatMap(([, part]) => (Array.isArray(part) ? [part] : arraysIn(part)));

/** `- Birds: [...]` and `- Fish: [...]` are one object, written a key at a time. */
function isSplitObject(items: readonly unknown[]): boolean {
  const keys = items.slice(0, SAMPLE_SIZE).map((item) => [...fieldsOf(item).keys()]);
  const isOwn = (own: string[]): boolean => own.length === 1 && !isWordHeading(own[0]);
  return keys.length > 1 && keys.every(isOwn) && new Set(keys.flat()).size === keys.length;
}

export function readValue(value: unknown, context: ReadContext): void {
  const { collector, asked, outer } = context;
  const wantsAll = asked === EVERY_COLUMN;
  const arrays = wantsAll && !Object.hasOwn(value ?? {}, asked) ? arraysIn(value) : [];
  if (arrays.length > 0) for (const array of arrays) readValue(array, context);
  else if (!isContainer(value)) readValue([value], context);
  else if (!Array.isArray(value)) {
    const list = listIn(value, asked);
    // If --column picked this list, it does not also name a field inside it.
    const isUsedUp = asked !== undefined && fieldsOf(value).get(headingKey(asked)) === list;
    readValue(list, isUsedUp ? { ...context, asked: undefined } : context);
  } else if (isSplitObject(value)) readValue(Object.fromEntries(value.flatMap(entriesOf)), context);
  else if (holdsForMost(value.slice(0, SAMPLE_SIZE), isContainer))
    readRecords(value, wantsAll ? { ...context, asked: undefined } : context);
  else
    for (const [at, item] of value.entries())
      if (typeof item === "string") collector.add(item, at + 1, outer && (() => outer));
      else collector.skip("no text", at + 1, textOf(item));
}
