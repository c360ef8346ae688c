import type { ModuleSource, Source } from "../plugin/source.js";
import type { Runners } from "../runners/runners.js";
import { untilAborted } from "../system/abort.js";
import { type Failure, failureOf, HangmanError } from "../system/errors.js";
import { oneLine, printable, shortened } from "../system/text.js";

/** A strategy in a run, under a name that no other there has. */
export interface Entrant {
  readonly name: string;
  readonly source: Source;
  /** Why it could not be loaded. */
  readonly failure?: Failure;
}

const LONGEST_NAME = 200;

export function startError({ source }: Entrant, failure: Failure): HangmanError {
  const label = printable(source.spec ?? source.name);
  const message = printable(shortened(oneLine(failure.message), 500));
  const isUsage = failure.code === "BAD_OPTION";
  return new HangmanError(failure.code, `${label}${isUsage ? "" : " failed to start"}: ${message}`);
}

function withOptions(name: string, { options }: ModuleSource): string {
  return options ? `${name}:${options}` : name;
}

async function enter(source: Source, runners: Runners, signal?: AbortSignal): Promise<Entrant> {
  const { name } = source;
  if (source.kind === "unusable")
    return { name, source, failure: { code: "BAD_STRATEGY", message: source.why } };
  if (source.kind === "bot" || source.kind === "object") return { name, source };
  try {
    const ownName = await untilAborted(runners.nameOf(source), signal);
    return { name: withOptions(shortened(ownName, LONGEST_NAME), source), source };
  } catch (thrown) {
    signal?.throwIfAborted();
    const entrant = { name: withOptions(name, source), source, failure: failureOf(thrown) };
    // A mistyped option is the user's to mend, and not the strategy's fault.
    if (entrant.failure.code === "BAD_OPTION") throw startError(entrant, entrant.failure);
    return entrant;
  }
}

/** Numbers the later ones of equal names: `pattern`, `pattern #2`. */
function madeDistinct(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let distinct = name;
    for (
      let copy = 2;
      taken.has(distinct) || (distinct !== name && names.includes(distinct));
      copy++
    )
      distinct = `${name} #${copy}`;
    taken.add(distinct);
    return distinct;
  });
}

/** Loads each strategy far enough to name it. Files whose names clash go by their paths. */
export async function enterAll(
  sources: readonly Source[],
  runners: Runners,
  signal?: AbortSignal,
): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const source of sources) entrants.push(await enter(source, runners, signal));
  const names = madeDistinct(
    entrants.map(({ name, source }) => {
      const clashes = entrants.some(
        (other) => other.name === name && other.source.spec !== source.spec,
      );
      return clashes && source.kind !== "built-in" ? (source.spec ?? name) : name;
    }),
  );
  return entrants.map((entrant, at) => ({ ...entrant, name: names[at] }));
}
