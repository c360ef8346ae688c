// The objects and arrays of JSON and YAML, and what their keys mean.
import type { OtherColumns } from "./collector.js";

export type JsonObject = Record<string, unknown>;

export const isContainer = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null;
export const entriesOf = (value: unknown): OtherColumns =>
  isContainer(value) ? Object.entries(value) : [];

/** An object with more keys than this is a dictionary, even if "words" is among them. */
export const MOST_FIELDS = 20;
/** Names for a list that say only that it holds a group's members. */
export const MEMBERS = /^(list|items|entries|members|values|elements|contents?)$/;
/** Names for a list that describes its record, and so does not hold the words. */
export const DETAILS =
  /^(tags|labels|keywords|categories|types|synonyms|antonyms|aliases|forms|translations|examples|sentences|images|letters|syllables)$/;
