import type { GameRecord } from "../game/record.js";
import { GAME_HEADING, gameRow } from "../report/csv.js";
import { formatReport, type ReportFormat } from "../report/formats.js";
import type { Baseline } from "../results/ranking.js";
import type { Report } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { note, print, tell, wantsColor } from "./output.js";

/** Games end in no fixed order, so rows are sorted: all together, unless there are more than this. */
const ROWS_SORTED_AT_ONCE = 600_000;

/** It gives nothing if there is no report to print. */
type MakeReport = (
  baseline: Baseline | undefined,
  onRecord?: (record: GameRecord) => void,
) => Promise<Report | undefined>;

export interface ReportFlags {
  readonly format?: ReportFormat;
  readonly perGame?: boolean;
  readonly details?: boolean;
  readonly baseline?: string;
  readonly failIfWorse?: boolean;
}

async function printGames(makeReport: MakeReport, baseline?: Baseline): ReturnType<MakeReport> {
  let heading = GAME_HEADING;
  const rows: string[] = [];
  const flush = (): void => {
    print(heading + rows.splice(0).sort().join(""));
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
  { format, perGame, details, failIfWorse, baseline: named }: ReportFlags,
  makeReport: MakeReport,
): Promise<void> {
  if (perGame && format !== undefined && format !== "csv") {
    throw new HangmanError(
      "BAD_OPTION",
      `--per-game prints CSV, not ${format}. Drop --format, or save the games with --out.`,
    );
  }
  const baseline = named ?? (failIfWorse ? 0 : undefined);
  const report = await (perGame ? printGames(makeReport, baseline) : makeReport(baseline));
  if (report === undefined) return;
  // Where the report is going to a file or a program, its warnings must still reach a person.
  if (perGame || (format ?? "table") !== "table") report.notes.forEach(note);
  const failures = failIfWorse ? (await import("../report/gate.js")).gateFailures(report) : [];
  // Before the report is printed, as a reader that stops early ends the process.
  if (failures.length > 0) process.exitCode = 1;
  if (!perGame) print(formatReport(report, format, { color: wantsColor(), details }));
  for (const failure of failures) tell(`failed: ${failure}`);
}
