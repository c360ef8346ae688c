// Turns JSON, YAML or source code into a value.
import type * as Yaml from "yaml";
import { messageOf } from "../../system/errors.js";
import { loadNow } from "../../system/package.js";
import { printable } from "../../system/text.js";
import * as limits from "../limits.js";
import { EVERY_COLUMN } from "../read-options.js";
import { badList, checkBytes, checkCount, overLimit } from "./list-errors.js";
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
function checkDepth(value: unknown, levelsLeft = limits.MAX_DEPTH): void {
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
    const values = Array.from(contentLines(text), ({ text: line, place }, at) => {
      try {
        return JSON.parse(line);
      } catch (inLine) {
        throw invalid("JSON", at > 0 ? `line ${place}: ${messageOf(inLine)}` : messageOf(thrown));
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

const TOKEN =
  /\/\*.*?(?:\*\/|$)|(?:\/\/|#)[^\n]*|""".*?"""|'''.*?'''|"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|`[^`\n]*`|\w+|\S/gs;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|(.))/gis;

function textOfLiteral(literal: string): string {
  return literal.slice(1, -1).replace(ESCAPE, (_, braced, long, short, other) => {
    if (other !== undefined) return "nrt".includes(other) ? " " : other;
    return String.fromCodePoint(Number.parseInt(braced ?? long ?? short, 16));
  });
}

/** Every bracketed run of strings and commas in a program, in Python, JavaScript, Java and the like. */
function arraysOfStrings(text: string): string[][] {
  const arrays: string[][] = [];
  let open: { items: string[]; fewest: number } | undefined;
  let previous = "";
  for (const [token] of text.matchAll(TOKEN)) {
    if (/^(#|\/[/*]|"""|''')/.test(token)) continue;
    if ("[{(".includes(token)) {
      // `print("hi")` and `row["id"]` hold one string each, and are not lists.
      const fewest = token === "(" || /^[\w\])]/.test(previous) ? 2 : 1;
      open = { items: [], fewest };
    } else if (open && /^["'`]./.test(token) && /^[,[{(]$/.test(previous)) {
      open.items.push(textOfLiteral(token));
    } else if (token !== ",") {
      if (open && "]})".includes(token) && open.items.length >= open.fewest)
        arrays.push(open.items);
      open = undefined;
    }
    previous = token;
  }
  return arrays;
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

const PARSERS = { json: parseJson, yaml: parseYaml, source: parseSource };

export function parseValue(format: keyof typeof PARSERS, text: string, column?: string): unknown {
  const value = PARSERS[format](text, column);
  checkDepth(value);
  return value;
}
