import { performance } from "node:perf_hooks";
import { DEFAULT_STRATEGIES } from "../plugin/built-ins.js";
import { findSource, type Source } from "../plugin/source.js";
import type { PlayedGame } from "../results/game.js";
import { rank } from "../results/ranking.js";
import type { Report } from "../results/report.js";
import { Runners } from "../runners/runners.js";
import { untilAborted } from "../system/abort.js";
import { HangmanError } from "../system/errors.js";
import { printable, quoted } from "../system/text.js";
import { playEntrant } from "./contest.js";
import { enterAll, startError } from "./entrants.js";
import { makePlan, type Plan } from "./plan.js";
import type { SaveFile } from "./save-file.js";
import { type RecordListener, Scoresheet } from "./scoresheet.js";
import type { Venue } from "./session.js";
import { checkSettings, type EvaluateOptions } from "./settings.js";

interface Run {
  readonly options: EvaluateOptions;
  readonly plan: Plan;
  readonly venue: Venue;
  readonly sheets: readonly Scoresheet[];
  readonly file: SaveFile | undefined;
}

function findSources({ strategies = DEFAULT_STRATEGIES }: EvaluateOptions): Source[] {
  if (Array.isArray(strategies) && strategies.length > 0) return strategies.map(findSource);
  throw new HangmanError(
    "BAD_OPTION",
    'strategies takes an array of one or more, such as ["pattern"].',
  );
}

async function saveFileFor(
  options: EvaluateOptions,
  sources: readonly Source[],
): Promise<SaveFile | undefined> {
  if (options.out !== undefined)
    return new (await import("./save-file.js")).SaveFile(options.out, options, sources);
  if (!options.resume && !options.force) return undefined;
  throw new HangmanError(
    "BAD_OPTION",
    `--${options.resume ? "resume" : "force"} needs a file. Name it with --out.`,
  );
}

function tellProgress({ name }: Scoresheet, { sheets, options }: Run): void {
  const sum = (key: "done" | "total"): number =>
    sheets.reduce((total, sheet) => total + sheet[key], 0);
  options.onProgress?.({ done: sum("done"), total: sum("total"), strategy: name });
}

async function fillSheet(sheet: Scoresheet, run: Run): Promise<void> {
  const { plan, venue, sheets, file, options } = run;
  let save: ((game: PlayedGame, word: string) => void) | undefined;
  tellProgress(sheet, run);
  if (sheet.done === sheet.total) return;
  await playEntrant(sheet.entrant, {
    plan,
    venue,
    isAlone: sheets.length === 1,
    claimWasFalse: sheet.tally.claimWasFalse,
    isPlayed: sheet.isRestored,
    onNote: options.onNote,
    onFalseClaim(word) {
      sheet.tally.claimWasFalse = true;
      options.onNote?.(
        `${printable(sheet.name)} claims to be deterministic, but played ${quoted(word)} in two ways. Playing it game by game.`,
      );
    },
    onStart(trials) {
      sheet.total = Math.max(sheet.done, plan.secrets.length * trials);
      save = file?.writer.saverFor(sheet.name, sheet.tally.claimWasFalse);
    },
    onGame(game) {
      sheet.add(game);
      save?.(game, plan.vocabulary.word(game.slot));
    },
    onBatch() {
      file?.flush();
      tellProgress(sheet, run);
    },
  });
}

function restoreSheets({ plan, sheets, file }: Run): Promise<void> | undefined {
  const byName = new Map(sheets.map((sheet) => [sheet.name, sheet]));
  return file?.prepare(
    plan,
    sheets.map(({ entrant }) => entrant),
    (game, saved) => {
      const sheet = byName.get(saved.strategy) as Scoresheet;
      sheet.restore(game);
      sheet.tally.claimWasFalse ||= saved.claimWasFalse === true;
    },
  );
}

async function fillSheets(run: Run): Promise<Record<string, number>> {
  const [{ entrant }] = run.sheets;
  if (run.sheets.length === 1 && entrant.failure) throw startError(entrant, entrant.failure);
  await restoreSheets(run);
  const seconds: [string, number][] = [];
  for (const sheet of run.sheets) {
    const start = performance.now();
    await fillSheet(sheet, run);
    seconds.push([sheet.name, (performance.now() - start) / 1000]);
  }
  return Object.fromEntries(seconds);
}

export async function evaluate(
  options: EvaluateOptions,
  onRecord?: RecordListener,
): Promise<Report> {
  const start = performance.now();
  const { signal, onNote } = options;
  signal?.throwIfAborted();
  const choices = checkSettings(options);
  const { threads, lives, seed, timeout, memory } = choices;
  const sources = findSources(options);
  const file = await saveFileFor(options, sources);
  const runners = new Runners(sources, threads, { timeout, memory }, options.threads === undefined);
  try {
    const [entrants, plan] = await untilAborted(
      Promise.all([enterAll(sources, runners, signal), makePlan(choices, onNote)]),
      signal,
    );
    runners.expect(plan.secrets.length * choices.trials * sources.length);
    const sheets = entrants.map((entrant) => new Scoresheet(entrant, plan, onRecord));
    const venue = { runners, index: plan.index, lives, seed, signal };
    const secondsByStrategy = await fillSheets({ options, plan, venue, sheets, file });
    // The workers wind down while this thread works out the report.
    runners.close();
    const ranking = rank(sheets);
    const timing = { seconds: (performance.now() - start) / 1000, threads, secondsByStrategy };
    return { schemaVersion: 1, settings: plan.settings, ...ranking, timing };
  } finally {
    await runners.close();
    file?.close();
  }
}
