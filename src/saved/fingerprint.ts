// What a saved run keeps of a strategy, so that an edit is noticed and two strategies are never joined.
import { hashOf, isLarge, isLog, namedFilesOf } from "../plugin/code-files.js";
import type { StrategyIdentity } from "../plugin/contract.js";
import type { DeclaredTraits } from "../plugin/guessers.js";
import { pythonImports } from "../plugin/python.js";
import { learnsOnlyFromKnown, type Source } from "../plugin/source.js";
import { isFile } from "../system/paths.js";
import type { SavedStrategy } from "./format.js";

/** A strategy of the run that is being saved. */
export interface StrategyToSave {
  readonly name: string;
  readonly description?: string;
  readonly declared: DeclaredTraits;
  readonly source: Source;
  readonly identity: StrategyIdentity;
  readonly imports: readonly string[];
}

/** Of more files than this, not every subset is tried. */
const MAX_FILES = 6;

/** A spec or a name, without the options that change no guess. */
export function withoutIgnoredOptions(text: string, { ignoredOptions }: StrategyIdentity): string {
  return text
    .replace(/(?<=[:,])(\w+)(=[^,]*)?(,|$)/g, (option, name) =>
      ignoredOptions?.includes(name) ? "" : option,
    )
    .replace(/,$/, "");
}

const partsOf = ({ imports, identity }: StrategyToSave): string[] =>
  [...imports, ...(identity.files ?? [])].filter(isFile);

/** The files that it reads, besides those that its spec names. */
export const furtherFilesOf = (strategy: StrategyToSave): string[] => [
  ...partsOf(strategy),
  ...(pythonImports(strategy.source) ?? []),
];

const isSmall = (path: string): boolean => !isLarge(path);

export function fingerprint(strategy: StrategyToSave): SavedStrategy {
  const { name, source, identity } = strategy;
  // A label hides the options, which the name would otherwise show.
  const hidden = source.label ? `${source.name}:${"options" in source ? source.options : ""}` : "";
  const named = namedFilesOf(source).filter((path) => !isLog(path));
  const parts = partsOf(strategy);
  const values = Object.entries(identity.values ?? {}).map(([key, text]) => [
    key,
    hashOf([], text),
  ]);
  // These have hashes of their own, so that the other two still match those in older runs.
  const [large, imported] = [[...named, ...parts].filter(isLarge), pythonImports(source)];
  if (large.length > 0) values.push(["large files", hashOf(large)]);
  if (imported) values.push(["imported modules", hashOf(imported.filter(isFile))]);
  return {
    name,
    spec: source.spec,
    description: strategy.description,
    deterministic: strategy.declared.deterministic,
    learnsOnlyFromKnown: learnsOnlyFromKnown(source),
    sha256: hashOf(named.filter(isSmall)),
    partsSha256: hashOf(parts.filter(isSmall), withoutIgnoredOptions(hidden, identity)),
    ...(values.length > 0 && { valuesSha256: Object.fromEntries(values) }),
  };
}

const subsets = (files: readonly string[]): string[][] =>
  Array.from({ length: 2 ** files.length }, (_, bits) => files.filter((_, at) => (bits >> at) & 1));

/** Whether a hash is that of a bot's command line, without files that the bot has since written. */
export function isEarlierHashOf(sha256: string | null, source: Source): boolean {
  if (source.kind !== "bot" || source.files) return false;
  const files = namedFilesOf(source).filter(isSmall);
  return (files.length > MAX_FILES ? [files] : subsets(files)).some(
    (some) => hashOf(some) === sha256,
  );
}
