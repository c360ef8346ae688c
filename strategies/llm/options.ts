// Checks the options that shape a request, and reads the files that they name.
import { readFileSync } from "node:fs";
import { badOption } from "../check-options.js";

/** We set the first two ourselves, and cannot read a reply that is streamed. */
const RESERVED_FIELDS = ["model", "messages", "stream"];

function readText(option: string, path: string): string {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (thrown) {
    throw badOption(
      `Cannot read the file of the option ${option}: ${(thrown as Error).message}. Give the path of a text file.`,
    );
  }
  // Windows PowerShell saves text as UTF-16, which starts with this byte.
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  if (text.trim() !== "") return text;
  throw badOption(
    `The option ${option} names ${path}, which is empty. Give the path of a text file.`,
  );
}

export const readInstructions = (path: string): string | undefined =>
  path === "" ? undefined : readText("prompt", path);

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return text.trimStart().startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function readExtra(path: string): object {
  const extra = parseObject(readText("extra", path));
  if (extra === undefined)
    throw badOption(
      `The option extra names ${path}, which does not hold a JSON object. Write it as in {"top_p": 0.9}.`,
    );
  const reserved = RESERVED_FIELDS.find((name) => name in extra && extra[name] !== false);
  if (reserved === undefined) return extra;
  throw badOption(`The option extra cannot set the field "${reserved}". Remove it from ${path}.`);
}

function checkTemperature(typed: string): number {
  if (Number(typed) >= 0 && Number.isFinite(Number(typed))) return Number(typed);
  throw badOption("The option temperature takes a number of 0 or more, as in temperature=0.7.");
}

/** The fields that the user asks for in every request. An option overrides the `extra` file. */
export function requestFields(
  options: Readonly<Record<"extra" | "temperature" | "reasoningEffort", string>>,
): object {
  const { extra, temperature, reasoningEffort } = options;
  return {
    ...(extra ? readExtra(extra) : {}),
    ...(temperature ? { temperature: checkTemperature(temperature) } : {}),
    ...(reasoningEffort ? { reasoning_effort: reasoningEffort } : {}),
  };
}
