import type { Strategy } from "../plugin/contract.js";
import { findSource, isPlainBuiltIn } from "../plugin/source.js";
import type { Failure } from "../system/errors.js";
import { loadNow } from "../system/package.js";
import type { ReportedSettings, Status } from "./report.js";
import type { Tally } from "./tally.js";

/** One strategy's part in a report, whether it was played just now or read from saved runs. */
export interface Contestant {
  readonly name: string;
  readonly spec: string | null;
  readonly description?: string;
  /** Whether it claims to be. Its tally says whether that was found false. */
  readonly deterministic?: boolean;
  /** Whether we can see all that it learns from. Its tally says whether we saw any other data. */
  readonly learnsOnlyFromKnown: boolean;
  readonly settings: ReportedSettings;
  /** The games that count. Unless all were played, these are only the fair sample. */
  readonly tally: Tally;
  /** By word id, the weights for the weighted win rate, if the report has one. */
  readonly weights?: ArrayLike<number>;
  readonly gamesEnded: number;
  readonly gamesPlanned: number;
  /** Why it could not start, or could not go on. */
  readonly failure?: Failure;
  /** Whether whole shards of its run are missing. */
  readonly lacksShards?: boolean;
  /** Whether the first release played it in order of length, so a partial run is a biased sample. */
  readonly wasPlayedByLength?: boolean;
}

export function statusOf({ gamesEnded, gamesPlanned, failure, lacksShards }: Contestant): Status {
  if (gamesEnded === 0 && failure) return "failed";
  return gamesEnded < gamesPlanned || lacksShards ? "partial" : "complete";
}

/** What it does, and whether it is surely deterministic. A built-in is asked, as older runs do not say. */
export function traitsOf({
  spec,
  description,
  deterministic,
  tally,
}: Contestant): Pick<Strategy, "description" | "deterministic"> {
  const source = spec !== null && isPlainBuiltIn(spec) && findSource(spec);
  if (source && source.kind === "built-in") return loadNow(source.file).default;
  return { description, deterministic: deterministic === true && !tally.claimWasFalse };
}
