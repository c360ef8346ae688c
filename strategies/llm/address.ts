// Some services put a key in the path of their address, so no long part of one is shown or saved.
import { createHash } from "node:crypto";

export const LONG_PART: RegExp = /[^/\\]{16,}/g;
const ORIGIN_AND_PATH = /^(\s*(?:\w+:[/\\]+)?[^/\\?#]*)([^?#]*)/;
const LLM_SPEC = /^(?:[^:]*=)?llm:/;
const URL_OPTION = /(?<=[:,]url=)[^,]*/g;

/** The start of its hash tells two servers apart. */
export const shownPart = (part: string): string =>
  `…${createHash("sha256").update(part).digest("hex").slice(0, 8)}`;

export const shownAddress = (address: string): string =>
  address.replace(
    ORIGIN_AND_PATH,
    (_, origin, path) => origin + path.replace(LONG_PART, shownPart),
  );

/** A strategy's spec or name as it may be shown. That of any other strategy is left as it is. */
export const shownSpec = (spec: string): string =>
  LLM_SPEC.test(spec) ? spec.replace(URL_OPTION, shownAddress) : spec;
