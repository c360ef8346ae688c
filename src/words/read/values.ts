import { messageOf } from "../../system/errors.js";
import { printable, quoted } from "../../system/text.js";
import { MAX_WORDS } from "../limits.js";
import type { Collector } from "./collector.js";
import { chooseColumn, headingKey, isText, isWordHeading } from "./columns.js";
import { badList, tooManyWords } from "./refusals.js";
import { contentLines, holdsForMost, SAMPLE_SIZE } from "./text-lines.js";

type JsonObject = Record<string, unknown>;

const isContainer = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null;
const textOf = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** `--column key` picks an object's keys. */
const KEYS = "key";
/** An object with more keys than this is a dictionary, even if "words" is among them. */
const MOST_FIELDS = 20;
const DEEPEST = 32;

/** Refuses a huge or bottomless array before `JSON.parse` builds it. */
function checkSize(text: string): void {
  const commas = [0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (character === "[" || character === "{") {
      if (commas.push(0) > DEEPEST)
        throw badList("Its JSON is nested too deeply. Give an array of words.");
    } else if (character === "]" || character === "}") {
      if (commas.length > 1) commas.pop();
    } else if (character === "," && ++commas[commas.length - 1] >= MAX_WORDS) {
      throw tooManyWords();
    }
  }
}

/** One JSON value, or JSON Lines as an array. Text that is neither gives the parser's complaint. */
export function parseJson(text: string): { value: unknown } | { complaint: string } {
  checkSize(text);
  try {
    return { value: JSON.parse(text) };
  } catch (thrown) {
    const values: unknown[] = [];
    for (const line of contentLines(text)) {
      try {
        values.push(JSON.parse(line.text));
      } catch (inLine) {
        const complaint =
          values.length > 0 ? `line ${line.number}: ${messageOf(inLine)}` : messageOf(thrown);
        return { complaint: printable(complaint) };
      }
    }
    return { value: values.length === 1 ? values[0] : values };
  }
}

function readRecords(
  records: readonly unknown[],
  asked: string | undefined,
  collector: Collector,
): void {
  // Keys may be spelt differently from record to record: "word", "Word".
  const fieldsOf = (record: unknown): Map<string, unknown> =>
    new Map(
      isContainer(record)
        ? Object.entries(record).map(([key, value]) => [headingKey(key), value])
        : [],
    );
  const sample = records.slice(0, SAMPLE_SIZE).map(fieldsOf);
  const keys = [...new Set(sample.flatMap((fields) => [...fields.keys()]))];
  const rows = sample.map((fields) => keys.map((key) => textOf(fields.get(key))));
  const isPositional = records.some(Array.isArray);
  const hasHeading = isPositional && rows[0].some((cell) => isWordHeading(cell) || cell === asked);
  const headings = hasHeading ? rows.shift() : isPositional ? undefined : keys;
  const key = keys[chooseColumn(headings, rows, asked)];
  records.forEach((record, at) => {
    const entry = textOf(fieldsOf(record).get(key) ?? record);
    if (at === 0 && hasHeading) collector.skip("the look of a title or heading", 1, entry);
    else if (entry.trim() === "") collector.skip(`no text under ${quoted(key ?? "")}`, at + 1, "");
    else collector.add(entry, at + 1);
  });
}

function readArray(
  items: readonly unknown[],
  asked: string | undefined,
  collector: Collector,
): void {
  if (holdsForMost(items.slice(0, SAMPLE_SIZE), isContainer)) {
    readRecords(items, asked, collector);
    return;
  }
  items.forEach((item, at) => {
    if (typeof item === "string") collector.add(item, at + 1);
    else collector.skip("no text", at + 1, textOf(item));
  });
}

/** What an object offers as the list: its keys, its values, or a list that it wraps. */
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
  if (named.some((key) => typeof object[key] === "string")) return [object];
  if (holdsForMost(keys, (key) => !isText(key) || /\d$/.test(key))) return values.flat();
  const inner = keys.filter((key) => isContainer(object[key]));
  if (inner.length === 0) return keys;
  const arrays = inner.filter((key) => Array.isArray(object[key]));
  if (arrays.length === 1 || inner.length === 1) return object[arrays[0] ?? inner[0]];
  const records = values.filter(isContainer).filter((value) => !Array.isArray(value));
  const fieldsOf = (record: JsonObject): string => Object.keys(record).sort().join();
  if (
    records.length === keys.length &&
    holdsForMost(records, (record) => fieldsOf(record) === fieldsOf(records[0]))
  ) {
    if (asked !== undefined || Object.keys(records[0]).some(isWordHeading)) return records;
    if (!Object.values(records[0]).some(isContainer)) return keys;
  }
  throw badList(
    `More than one part of its JSON could hold the words. Choose with --column: ${inner.slice(0, 6).map(quoted).join(", ")}, ` +
      `or --column ${KEYS} for these names themselves.`,
  );
}

export function readJson(value: unknown, asked: string | undefined, collector: Collector): void {
  collector.unit = "item";
  if (Array.isArray(value) || !isContainer(value)) {
    readArray(Array.isArray(value) ? value : [value], asked, collector);
    return;
  }
  const list = listIn(value, asked);
  // A name that picked the list has done its work, and does not also name a field in it.
  const isSpent = Object.keys(value).some(
    (key) => value[key] === list && headingKey(key) === headingKey(asked ?? ""),
  );
  readJson(list, isSpent ? undefined : asked, collector);
}
