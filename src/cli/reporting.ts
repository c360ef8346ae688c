import { GAME_HEADING, gameRow } from "../report/csv.js";
import { formatReport, type ReportFormat } from "../report/formats.js";
import type { GameRecord } from "../results/game.js";
import type { Report } from "../results/report.js";
import { HangmanError } from "../system/errors.js";
import { note, print, wantsColor } from "./output.js";

/** Games end in no fixed order, so rows are sorted: all together, unless there are more than this. */
const ROWS_SORTED_AT_ONCE = 600_000;

type MakeReport = (onRecord?: (record: GameRecord) => void) => Promise<Report>;

async function printGames(makeReport: MakeReport): Promise<Report> {
  let heading = GAME_HEADING;
  const rows: string[] = [];
  const flush = (): void => {
    print(heading + rows.splice(0).sort().join(""));
    heading = "";
  };
  const report = await makeReport(
    (record) => rows.push(gameRow(record)) === ROWS_SORTED_AT_ONCE && flush(),
  );
  flush();
  return report;
}

/** The output of `bench` and `compare`. */
export async function printReport(
  { format, perGame }: { format?: ReportFormat; perGame?: boolean },
  makeReport: MakeReport,
): Promise<void> {
  if (perGame && format !== undefined && format !== "csv") {
    throw new HangmanError(
      "BAD_OPTION",
      `--per-game prints CSV, not ${format}. Drop --format, or save the games with --out.`,
    );
  }
  const report = await (perGame ? printGames(makeReport) : makeReport());
  // Where the report is going to a file or a program, its warnings must still reach a person.
  if (perGame || (format ?? "table") !== "table") report.notes.forEach(note);
  if (!perGame) print(formatReport(report, format, { color: wantsColor() }));
}
