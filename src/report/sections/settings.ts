import type { ListInfo, Report, ReportedSettings } from "../../results/report.js";
import { formatNumber, formatPercent, pluralize } from "../../system/text.js";
import type { Term } from "../blocks.js";

const describeList = ({ name, size }: ListInfo): string =>
  `${name === "-" ? "standard input" : name}, ${pluralize(size, "word")}`;

function describeChoice(settings: ReportedSettings): string {
  const { secrets, words, holdout, length, games, shard } = settings;
  const choices = [
    holdout !== null &&
      `${formatPercent(holdout)} held out${settings.holdoutBy ? " by family" : ""}`,
    length && `length ${[...new Set(length)].join(" to ")}`,
    games !== null && "a sample",
    shard && `shard ${shard.index}/${shard.count}`,
  ].filter(Boolean);
  if (secrets === words.size) return "";
  return `; ${formatNumber(secrets)} played${choices.length > 0 ? ` (${choices.join(", ")})` : ""}`;
}

/** Whether the strategies knew different words, or a different share of their secrets. */
export const overlapsDiffer = ({ results: [first, ...others] }: Report): boolean =>
  others.some(
    ({ known, overlap, secrets }) =>
      known.sha256 !== first.known.sha256 || overlap * first.secrets !== first.overlap * secrets,
  );

function describeOverlap(report: Report): string {
  const { secrets, overlap } = report.settings;
  const share = `${formatNumber(overlap)} of ${formatNumber(secrets)} secrets`;
  const percent = formatPercent(overlap / secrets);
  const unverified = report.results
    .filter((result) => !result.overlapVerified && result.overlap < result.secrets)
    .map(({ strategy }) => strategy);
  const names =
    unverified.length > 3
      ? pluralize(unverified.length, "strategy", "strategies")
      : unverified.join(", ");
  const doubt = names && `. We cannot tell what else ${names} learned from.`;
  if (overlapsDiffer(report))
    return `differs by strategy, so each row gives the share of its secrets that we gave it${doubt}`;
  return doubt
    ? `${share} (${percent}) are among the words that we gave${doubt}`
    : `${share} are known (${percent})`;
}

/** The effective number of words as it is shown, for each strategy that has one. */
export const effectiveSizes = ({ results }: Report): Set<number> =>
  new Set(
    results.flatMap(({ effectiveWords }) => (effectiveWords ? [Math.round(effectiveWords)] : [])),
  );

function describeWeights(weights: ListInfo, report: Report): string {
  const [size, ...others] = effectiveSizes(report);
  const effective =
    size === undefined
      ? "no word played so far has any weight"
      : others.length > 0
        ? "the effective number of words differs by strategy"
        : `the effective number of words played is ${formatNumber(size)}`;
  return `${describeList(weights)}; ${effective}. Ranks, verdicts and --fail-if-worse use the plain win rate.`;
}

function describeKnown({ settings, results }: Report): string {
  const lists = new Map(results.map(({ known }) => [known.sha256, describeList(known)]));
  if (lists.size > 1) return `differs by strategy: ${[...lists.values()].join("; ")}`;
  return `${settings.holdout === null ? "" : "the rest of "}${describeList(settings.known)}`;
}

function describeRules({ lives, seed, trials, wordGuesses }: ReportedSettings): string {
  const repeats =
    trials > 1 ? `, ${formatNumber(trials)} trials per word unless deterministic` : "";
  return `${pluralize(lives, "life", "lives")}, seed ${seed}${repeats}${wordGuesses ? ", whole-word guesses allowed" : ""}`;
}

export const TERMS_EXPLAINED =
  "Secrets are the words to be guessed. Known words are those that the strategies were given to learn from. Overlap says how many secrets are among them, which makes a secret much easier. Each miss costs a life.";

export function settingTerms(report: Report): Term[] {
  const { settings } = report;
  const { words, weights } = settings;
  const terms: (Term | null)[] = [
    ["Secrets", describeList(words) + describeChoice(settings)],
    ["Known", describeKnown(report)],
    ["Overlap", describeOverlap(report)],
    weights && ["Weights", describeWeights(weights, report)],
    ["Rules", describeRules(settings)],
  ];
  return terms.filter((term) => term !== null);
}
