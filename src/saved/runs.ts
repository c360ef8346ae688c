import { realpathSync } from "node:fs";
import type { Note } from "../results/notes.js";
import type { ReportedSettings } from "../results/report.js";
import { isFile } from "../system/paths.js";
import {
  describeDifferences,
  runDifferences,
  settingDifferences,
  shardDifferences,
} from "./differences.js";
import { openRun, type SavedRun } from "./reader.js";

/** One run: a file, or several of its shards. */
export type RunFiles = readonly SavedRun[];

function isAnotherShardOf(run: RunFiles, { header }: SavedRun): boolean {
  const { shard } = header.settings;
  const isNew = (file: SavedRun): boolean => {
    const other = file.header.settings.shard;
    return shard !== null && other?.count === shard.count && other.index !== shard.index;
  };
  // An older file lacks some hashes, and so may match two that differ from each other.
  return run.every((file) => isNew(file) && runDifferences(file.header, header).length === 0);
}

/** The settings of a run's files taken together. */
export function settingsOf(run: RunFiles): ReportedSettings {
  const all = run.map(({ header }) => header.settings);
  const sum = (key: "secrets" | "overlap"): number =>
    all.reduce((total, settings) => total + settings[key], 0);
  const shard = all.length === 1 && all[0].shard?.count !== 1 ? all[0].shard : null;
  return { ...all[0], secrets: sum("secrets"), overlap: sum("overlap"), shard };
}

export const lacksShards = (run: RunFiles): boolean =>
  run.length < (run[0].header.settings.shard?.count ?? 1);

const SHARDS_NAMED = 10;

function missingShards(run: RunFiles): Note[] {
  const count = run[0].header.settings.shard?.count ?? 1;
  if (!lacksShards(run)) return [];
  const present = new Set(run.map(({ header }) => header.settings.shard?.index));
  const missing: string[] = [];
  for (let index = 1; index <= count && missing.length < SHARDS_NAMED; index++) {
    if (!present.has(index)) missing.push(`${index}/${count}`);
  }
  return [{ code: "missing shards", path: run[0].path, named: missing, count: count - run.length }];
}

function notesOn(run: RunFiles, firstRun: RunFiles): Note[] {
  const [file] = run;
  const first =
    firstRun.find(({ header }) => runDifferences(header, file.header).length > 0) ?? firstRun[0];
  const [shown, own] = [firstRun, run].map(settingsOf);
  // Between shards, an edited strategy is why they were not merged. Between whole runs it is the point.
  const differences =
    lacksShards(firstRun) && lacksShards(run)
      ? runDifferences(first.header, file.header)
      : [...settingDifferences(shown, own), ...shardDifferences(shown, own)];
  const detail = describeDifferences(differences, `in ${first.path}`, `in ${file.path}`);
  const differ: Note = { code: "runs differ", detail, first: first.path };
  return [...(differences.length > 0 ? [differ] : []), ...missingShards(run)];
}

/** Sorts files into runs by their headers, leaving out what cannot be compared with the first. */
export async function gatherRuns(
  paths: readonly string[],
): Promise<{ runs: RunFiles[]; leftOut: string[]; notes: Note[] }> {
  const runs: SavedRun[][] = [];
  const notes: Note[] = [];
  const leftOut: string[] = [];
  const seen = new Set<string>();
  for (const path of paths) {
    const identity = path !== "-" && isFile(path) ? realpathSync.native(path) : path;
    if (seen.has(identity)) {
      notes.push({ code: "given twice", path });
      continue;
    }
    seen.add(identity);
    const file = await openRun(path);
    const { lives } = file.header.settings;
    const first = runs[0]?.[0] ?? file;
    if (lives === first.header.settings.lives) {
      const run = runs.find((candidate) => isAnotherShardOf(candidate, file));
      if (run) run.push(file);
      else runs.push([file]);
    } else {
      notes.push({
        code: "other lives",
        path,
        lives,
        first: first.path,
        firstLives: first.header.settings.lives,
      });
      leftOut.push(path);
      await file.close();
    }
  }
  return { runs, leftOut, notes: [...notes, ...runs.flatMap((run) => notesOn(run, runs[0]))] };
}
