// Loads each strategy far enough to check its options, give it a name and identify its code.
import {
  type FileSnapshot,
  moduleImports,
  namedFilesOf,
  snapshotFiles,
  snapshotOf,
} from "../plugin/code-files.js";
import { type Description, describeStrategy } from "../plugin/load.js";
import { type Source, shownSpec } from "../plugin/source.js";
import { errorOf, type Failure, failureOf, HangmanError, isOutage } from "../system/errors.js";
import { isFile } from "../system/paths.js";
import { oneLine, printable, truncate } from "../system/text.js";
import { announceFiles } from "../system/used-files.js";
import type { Pools } from "./pools.js";

export interface NamedStrategy extends Description {
  /** No other strategy of the run has this name. */
  readonly name: string;
  readonly source: Source;
  /** The files of its own that a module imports. */
  readonly imports: readonly string[];
  readonly files: readonly FileSnapshot[];
  /** Why it could not be loaded, if it could not. */
  readonly failure?: Failure;
}

const LONGEST_NAME = 200;

/** A strategy's failure to start, as an error for the user. */
export function startError(source: Source, { code, message }: Failure): HangmanError {
  // A user may type a key into the options of `llm` by mistake, so no built-in's are shown.
  const typed = source.kind === "built-in" ? source.label : source.spec;
  const label = printable(typed ?? source.name);
  const cause = source.kind === "built-in" ? message : printable(truncate(oneLine(message), 700));
  return new HangmanError(
    code,
    `${label}${code === "BAD_OPTION" ? "" : " failed to start"}: ${cause}`,
  );
}

const withOptions = (name: string, source: Source): string =>
  source.label ??
  ("options" in source && source.options ? shownSpec(`${name}:${source.options}`) : name);

async function describe(source: Source, pools: Pools): Promise<Description> {
  if (source.kind === "unusable") throw new HangmanError("BAD_STRATEGY", source.why);
  if (source.kind === "bot") return { name: source.name, identity: {}, declared: {} };
  if (source.kind !== "module") return { ...(await describeStrategy(source)), name: source.name };
  const description = await pools.load(source);
  return { ...description, name: truncate(description.name, LONGEST_NAME) };
}

async function load(source: Source, pools: Pools): Promise<NamedStrategy> {
  // The files are read while a module's process starts, so that they are read before it loads them.
  const describing = describe(source, pools).catch((thrown) => failureOf(thrown));
  const imports = source.kind === "module" ? moduleImports(source.file) : [];
  const files = snapshotFiles(source, imports);
  const result = await describing;
  if ("name" in result) {
    const { name, identity } = result;
    for (const path of identity.files?.filter(isFile) ?? []) files.push(snapshotOf(path));
    return { ...result, name: withOptions(name, source), source, imports, files };
  }
  if (isOutage(result)) throw errorOf(result);
  // A mistyped option is the user's mistake, and not the strategy's.
  if (result.code === "BAD_OPTION") throw startError(source, result);
  return {
    name: withOptions(source.name, source),
    source,
    identity: {},
    declared: {},
    imports,
    files,
    failure: result,
  };
}

/** Numbers the later ones of equal names: `pattern`, `pattern #2`. */
function numberDuplicates(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const isFree = (other: string): boolean =>
      !taken.has(other) && (other === name || !names.includes(other));
    let distinct = name;
    for (let copy = 2; !isFree(distinct); copy++) distinct = `${name} #${copy}`;
    taken.add(distinct);
    return distinct;
  });
}

/** Files whose strategies share a name go by their paths. */
export async function loadStrategies(
  sources: readonly Source[],
  pools: Pools,
): Promise<NamedStrategy[]> {
  const loaded: NamedStrategy[] = [];
  for (const source of sources) {
    const strategy = await load(source, pools);
    announceFiles([...namedFilesOf(source), ...strategy.files.map(({ path }) => path)]);
    announceFiles(strategy.identity.outputFiles ?? [], "writes");
    loaded.push(strategy);
    // One module's process is kept for its games. A whole class's would only wait, and hold memory.
    if (source !== sources.find(({ kind }) => kind === "module")) await pools.release(source);
  }
  const names = loaded.map(({ name, source }) => {
    const clashes = loaded.some(
      (other) => other.name === name && other.source.spec !== source.spec,
    );
    return clashes && source.kind !== "built-in" ? (source.spec ?? name) : name;
  });
  return numberDuplicates(names).map((name, at) => ({ ...loaded[at], name }));
}
