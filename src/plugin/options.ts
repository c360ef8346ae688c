import { badOption } from "../system/errors.js";
import { quote } from "../system/text.js";
import type { OptionValues } from "./contract.js";

type OptionValue = OptionValues[string];

function parseValue(name: string, text: string | undefined, fallback: OptionValue): OptionValue {
  if (typeof fallback === "string" && text !== undefined) return text;
  if (typeof fallback === "number" && text?.trim() && Number.isFinite(Number(text)))
    return Number(text);
  if (typeof fallback === "boolean" && [undefined, "true", "false"].includes(text))
    return text !== "false";
  throw badOption(
    `The option ${name} takes a ${typeof fallback}, not ${quote(text ?? "")}. Write it as in ${name}=${fallback}.`,
  );
}

/** Each name in `order=6,quick`, with its value if it has one. */
export const splitOptions = (text: string): [name: string, value?: string][] =>
  text
    .split(",")
    .filter(Boolean)
    .map((setting) => setting.split(/=(.*)/s, 2) as [string, string?]);

/** Reads `order=6,beam=300` over a strategy's defaults. */
export function parseOptions(text: string, defaults: OptionValues = {}): OptionValues {
  const options = { ...defaults };
  for (const [name, value] of splitOptions(text)) {
    if (!Object.hasOwn(defaults, name)) {
      const names = Object.keys(defaults).join(", ");
      const remedy = names ? `Its options are: ${names}.` : "It takes no options.";
      throw badOption(`There is no option ${quote(name)}. ${remedy}`);
    }
    options[name] = parseValue(name, value, defaults[name]);
  }
  return options;
}
