import type { GameRecord } from "../game/record.js";
import { formatReport, type ReportFormat } from "../report/formats.js";
import type { Baseline } from "../results/ranking.js";
import type { Report } from "../results/report.js";
import { badOption } from "../system/errors.js";
import type { Io } from "./io.js";

/** Games end in no fixed order, so rows are sorted: all together, unless there are more than this. */
const ROWS_SORTED_AT_ONCE = 600_000;

/** Resolves to undefined if there is no report to print. */
type MakeReport = (
  baseline: Baseline | undefined,
  onRecord?: (record: GameRecord) => void,
) => Promise<Report | undefined>;

export interface ReportFlags {
  readonly format?: ReportFormat;
  readonly output?: string;
  readonly perGame?: boolean;
  readonly details?: boolean;
  readonly baseline?: string;
  readonly failIfWorse?: boolean;
}

async function printGames(
  io: Io,
  makeReport: MakeReport,
  baseline?: Baseline,
): ReturnType<MakeReport> {
  const { GAME_HEADING, gameRow } = await import("../report/csv.js");
  let heading = GAME_HEADING;
  const rows: string[] = [];
  const flush = (): void => {
    io.print(heading + rows.splice(0).sort().join(""));
    heading = "";
  };
  const report = await makeReport(
    baseline,
    (record) => rows.push(gameRow(record)) === ROWS_SORTED_AT_ONCE && flush(),
  );
  flush();
  return report;
}

/** The output of `bench` and `compare`. */
export async function printReport(
  io: Io,
  { format, perGame, details, failIfWorse, baseline: named }: ReportFlags,
  makeReport: MakeReport,
): Promise<void> {
  if (perGame && format !== undefined && format !== "csv") {
    throw badOption(
      `--per-game prints CSV, not ${format}. Drop --format, or save the games with --out.`,
    );
  }
  const baseline = named ?? (failIfWorse ? 0 : undefined);
  const report = await (perGame ? printGames(io, makeReport, baseline) : makeReport(baseline));
  if (report === undefined) return io.outputFile?.commit();
  // Where the report is going to a file or a program, its warnings must still reach a person.
  if (io.outputFile || perGame || (format ?? "table") !== "table") report.notes.forEach(io.note);
  const failures = failIfWorse ? (await import("../report/gate.js")).gateFailures(report) : [];
  if (failures.length > 0) io.exitCode = 1;
  if (!perGame) io.print(formatReport(report, format, { color: io.wantsColor, details }));
  // A report on part of a run is followed by an error, and is kept all the same.
  io.outputFile?.commit();
  for (const failure of failures) io.tell(`failed: ${failure}`);
}
