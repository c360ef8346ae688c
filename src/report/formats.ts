import { HangmanError } from "../errors.js";
import { loadNow, packageFile } from "../package.js";
import type { Report } from "../results/report.js";
import { quoted } from "../text.js";

export const REPORT_FORMATS = ["table", "json", "csv", "markdown", "html"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface FormatOptions {
  /** Whether the table has terminal colours. Default: false. */
  readonly color?: boolean;
}

/** What each format's file exports. */
interface Formatter {
  render(report: Report, options: FormatOptions): string;
}

/** A report as `bench` prints it. */
export function formatReport(
  report: Report,
  format: ReportFormat = "table",
  options: FormatOptions = {},
): string {
  if (!REPORT_FORMATS.includes(format)) {
    throw new HangmanError(
      "BAD_OPTION",
      `There is no format ${quoted(String(format))}. Choose from ${REPORT_FORMATS.join(", ")}.`,
    );
  }
  // Only the format in use is loaded: HTML brings a whole charting library.
  const formatter: Formatter = loadNow(packageFile(`dist/src/report/${format}.js`));
  return formatter.render(report, options);
}
