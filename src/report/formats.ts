import type { Report } from "../results/report.js";
import { badOption } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import { quote } from "../system/text.js";

export const REPORT_FORMATS = ["table", "json", "csv", "markdown", "html"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export interface FormatOptions {
  /** Whether the table has terminal colours. Default: false. */
  readonly color?: boolean;
  /** Whether the table is given in full, and not in one screen. Default: false. */
  readonly details?: boolean;
}

/** A report as `bench` prints it. */
export function formatReport(
  report: Report,
  format: ReportFormat = "table",
  options: FormatOptions = {},
): string {
  if (!REPORT_FORMATS.includes(format)) {
    throw badOption(
      `There is no format ${quote(String(format))}. Choose from ${REPORT_FORMATS.join(", ")}.`,
    );
  }
  // Only the format in use is loaded: HTML brings a whole charting library.
  return loadNow(builtFile(`src/report/${format}`)).render(report, options);
}
