import type * as Yaml from "yaml";
import { messageOf } from "../../system/errors.js";
import { loadNow } from "../../system/package.js";
import { printable } from "../../system/text.js";
import * as limits from "../limits.js";
import { EVERY_COLUMN } from "./columns.js";
import { badList, checkBytes, checkCount, overLimit } from "./list-errors.js";
import { arraysOfStrings } from "./source-code.js";
import { contentLines } from "./text-lines.js";

function checkStructure(text: string): void {
  checkBytes(text.length, limits.MAX_STRUCTURED_BYTES, "of JSON or source code");
  checkCount(text, /[[{(,:]/g, limits.MAX_JSON_MARKS, "commas, colons and opening brackets");
}

function invalid(format: string, problem: string): Error {
  const remedy = "Correct it, or use --list-format lines to read one word from each line.";
  return badList(`It is not valid ${format} (${printable(problem)}). ${remedy}`);
}

/** Limits the nesting, so that the code that reads the value can safely recurse. */
export function checkDepth(value: unknown, levelsLeft = limits.MAX_DEPTH): void {
  if (typeof value !== "object" || value === null) return;
  if (levelsLeft === 0) throw overLimit(`${limits.MAX_DEPTH} levels of nesting`);
  for (const part of Object.values(value)) checkDepth(part, levelsLeft - 1);
}

/** One JSON value, or JSON Lines as an array. */
function parseJson(text: string): unknown {
  checkStructure(text);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    // An array with single quotes or a trailing comma is not JSON, but its meaning is clear.
    const [loose] = /^\s*\[[^[\]]*\];?\s*$/.test(text) ? arraysOfStrings(text) : [];
    if (loose) return loose;
    const values = Array.from(contentLines(text), ({ text: line, number }, at) => {
      try {
        return JSON.parse(line);
      } catch (inLine) {
        throw invalid("JSON", at > 0 ? `line ${number}: ${messageOf(inLine)}` : messageOf(thrown));
      }
    });
    return values.length === 1 ? values[0] : values;
  }
}

function parseYaml(text: string): unknown {
  checkBytes(text.length, limits.MAX_YAML_BYTES, "of YAML");
  checkCount(text, /[ \t]+|[\n[{,"']/g, limits.MAX_YAML_MARKS, "lines, spaces and symbols");
  checkCount(text, /[\s[,]\*\S/g, limits.MAX_YAML_ALIASES, "aliases");
  const { parse }: typeof Yaml = loadNow("yaml");
  try {
    // Failsafe, so that "null" and "true" are words. The search for a repeated key is quadratic.
    return parse(text, {
      schema: "failsafe",
      merge: true,
      resolveKnownTags: false,
      uniqueKeys: text.length < 1e5,
      logLevel: "error",
    });
  } catch (thrown) {
    if (/alias count/.test(messageOf(thrown)))
      throw overLimit(`${limits.MAX_YAML_ALIASES} aliases`);
    throw invalid("YAML", messageOf(thrown).split(/:\n|; please/)[0]);
  }
}

function parseSource(text: string, column?: string): unknown {
  checkStructure(text);
  const arrays = arraysOfStrings(text);
  if (arrays.length === 1 || column === EVERY_COLUMN) return arrays.flat();
  const remedy =
    arrays.length > 0
      ? "Use --column all to read them all"
      : "Give a file with one word on each line";
  throw badList(`It looks like source code, with ${arrays.length} arrays of strings. ${remedy}.`);
}

export const PARSERS = { json: parseJson, yaml: parseYaml, source: parseSource };
