import { render as renderJson } from "../report/json.js";
import { escapeMarkdown } from "../report/markdown.js";
import { colorsIf, wrap } from "../report/terminal.js";
import { csvRow } from "../system/csv.js";
import { printable } from "../system/text.js";
import type { CheckResult } from "./check.js";

export const CHECK_FORMATS = ["table", "json", "csv", "markdown"] as const;

export interface CheckedStrategy extends CheckResult {
  /** What the user typed. */
  readonly spec: string;
}

const overallResult = (ok: boolean): string => (ok ? "passes every check" : "fails a check");

export function describeCheck(
  heading: string,
  { ok, checks }: CheckResult,
  color: boolean,
): string[] {
  const { bold, green, red } = colorsIf(color);
  const lines = checks.flatMap((check) => {
    const label = `  ${check.ok ? "ok  " : "FAIL"}  ${check.name.padEnd(23)}`;
    return wrap(printable(check.detail), label).map(check.ok ? String : red);
  });
  return [`${bold(printable(heading))}: ${(ok ? green : red)(overallResult(ok))}`, ...lines];
}

function markdownSection({ strategy, spec, ok, checks }: CheckedStrategy): string {
  const rows = checks.map(
    (check) =>
      `| ${check.name} | ${check.ok ? "ok" : "**FAIL**"} | ${escapeMarkdown(check.detail)} |\n`,
  );
  return (
    `## ${escapeMarkdown(strategy)}\n\n${escapeMarkdown(spec)} ${overallResult(ok)}.\n\n` +
    `| Check | Result | Detail |\n| :-- | :-- | :-- |\n${rows.join("")}`
  );
}

export function formatChecks(
  results: readonly CheckedStrategy[],
  format: "json" | "csv" | "markdown",
): string {
  if (format === "json") return renderJson({ schemaVersion: 1, results });
  if (format === "markdown") return results.map(markdownSection).join("\n");
  const rows = results.flatMap(({ strategy, spec, checks }) =>
    checks.map(({ name, ok, detail }) => [strategy, spec, name, String(ok), detail]),
  );
  return [["strategy", "spec", "check", "ok", "detail"], ...rows].map(csvRow).join("");
}
