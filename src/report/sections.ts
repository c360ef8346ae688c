// What a report says, and in which order.
import type { Report } from "../results/report.js";
import { loadNow } from "../system/package.js";
import { formatNumber } from "../system/text.js";
import { type Block, list, type Section, section, type Term, table, text } from "./blocks.js";
import { histograms, lengthChart, missChart, sparklines } from "./sections/charts.js";
import { forfeitBlocks, forfeitSummary } from "./sections/forfeits.js";
import { leaderboard, leaderboardCaption } from "./sections/leaderboard.js";
import {
  type DisplayReport,
  forDisplay,
  nameCell,
  shownNotes,
  underNames,
} from "./sections/names.js";
import { exclusiveWins, headline, headToHead, otherPairs } from "./sections/pairs.js";
import { settingTerms, TERMS_EXPLAINED } from "./sections/settings.js";

export const TITLE = "Hangman benchmark";
const CORRECTION =
  "Verdicts are corrected for the number of pairs tested. Intervals are not, so one may exclude 0 even where no difference was detected.";

function formatMs(ms: number): string {
  const [amount, unit] = ms < 0.1 ? [1000 * ms, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${amount < 10 ? Number(amount.toPrecision(2)) : Math.round(amount)} ${unit}`;
}

function guessTimes(report: DisplayReport): Block | false {
  const rows = report.results.flatMap(({ strategy, guessMs: ms }) =>
    ms ? [[nameCell(strategy, report), ...[ms.median, ms.p95, ms.max].map(formatMs)]] : [],
  );
  const headings = ["Time per guess", "Median", "95th percentile", "Longest"];
  return rows.length > 0 && table([headings, ...rows], { alignment: "l" });
}

function counts({ results }: DisplayReport): Block | false {
  const describe = ([key, count]: [string, number]): string =>
    `${key.replace(/(?<=[a-z])[A-Z]/g, " $&").toLowerCase()} ${formatNumber(count)}`;
  return list(
    results
      .filter(({ counts }) => counts.length > 0)
      .map(({ strategy, counts }) => `${strategy}: ${counts.map(describe).join("; ")}`),
  );
}

function cards(report: DisplayReport): Block {
  const charts = histograms(report);
  const cards = report.results.map((result, place) => {
    const { strategy, hardestWords, equallyHardWords: ties } = result;
    const more = ties > 0 ? `, and ${formatNumber(ties)} more as hard as the last` : "";
    const hardest = text(`Hardest words: ${hardestWords.join(", ")}${more}`);
    return section(strategy, ...charts[place], hardest, ...forfeitBlocks(result));
  });
  return { kind: "cards", cards };
}

function reproduction({ settings, commands = [] }: Report): Section {
  const lists = { Secrets: settings.words, Known: settings.known, Weights: settings.weights };
  const hashes = Object.entries(lists).flatMap(([label, used]): Term[] =>
    used ? [[label, `sha256 ${used.sha256}`]] : [],
  );
  const { name, version } = loadNow("hangman-arena/package.json");
  return section("To reproduce it", ...commands.map((text): Block => ({ kind: "command", text })), {
    kind: "terms",
    terms: [...hashes, ["Report", `made by ${name} ${version}`]],
  });
}

function resultSections(report: DisplayReport): Section[] {
  const { results, fullNames } = report;
  const descriptions = underNames(results.map((it) => [it.strategy, it.description ?? ""]));
  return [
    section("Leaderboard", leaderboard(report), text(leaderboardCaption(report), "soft")),
    section("The strategies", list([...fullNames, ...descriptions])),
    section("Win rate by word length", lengthChart(report)),
    section("Games by misses", missChart(report)),
    section(
      "Head to head",
      ...headToHead(report),
      exclusiveWins(report, 50),
      report.comparisons.length > 1 && text(CORRECTION, "soft"),
    ),
    section("The other pairs", ...otherPairs(report)),
    section("Cost", guessTimes(report), counts(report)),
    section("Each strategy", cards(report)),
  ];
}

export function fullSections(report: DisplayReport): Section[] {
  return [
    section("", text(headline(report), "lead")),
    section("", { kind: "terms", terms: settingTerms(report) }, text(TERMS_EXPLAINED, "soft")),
    section("Notes", list(shownNotes(report), "warning")),
    section("Could not be run", list(report.unstarted)),
    ...(report.results.length > 0 ? resultSections(report) : []),
  ].filter(({ blocks }) => blocks.length > 0);
}

/** The report as a document, for a reader who did not type the command. */
export function documentSections(report: Report, longestName: number): Section[] {
  return [...fullSections(forDisplay(report, longestName)), reproduction(report)];
}

/** The report for one screen. A tight one leaves out more, but never a warning. */
export function briefSections(report: DisplayReport, isTight: boolean): Section[] {
  const { results, settings } = report;
  const knowTheList = results.every(({ known }) => known.sha256 === settings.words.sha256);
  const terms = settingTerms(report).filter(([label]) => label !== "Known" || !knowTheList);
  const isSlow = results.some(({ guessMs }) => guessMs && guessMs.max >= 1);
  const hint = "Add --details for lengths, misses, hardest words and how to replay forfeits.";
  return [
    section("", { kind: "terms", terms }),
    section(
      "",
      results.length > 0 && leaderboard(report, sparklines(results)),
      !isTight && list(report.fullNames, "soft"),
    ),
    section(
      "",
      ...headToHead(report, isTight ? 1 : undefined),
      !isTight && exclusiveWins(report, 5),
    ),
    section("", isSlow && guessTimes(report), counts(report)),
    section("", list(results.filter(({ forfeits }) => forfeits > 0).map(forfeitSummary))),
    section("Could not be run", list(report.unstarted)),
    section("", list(shownNotes(report), "warning")),
    section("", text(hint, "soft")),
  ].filter(({ blocks }) => blocks.length > 0);
}
