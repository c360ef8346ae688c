import { gridLines, joinBlocks, paragraph } from "../report/table/layout.js";
import type { Colors } from "../report/terminal.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import type { Review } from "./review.js";
import type { BadGuess, StrategyReview } from "./totals.js";

type Column = readonly [heading: string, cell: (review: StrategyReview) => string];

const formatRegret = (mean: number | null = null): string =>
  mean === null ? "–" : formatPercent(mean, 2);

const GAME_COLUMNS: Column[] = [
  ["Strategy", ({ strategy }) => printable(strategy)],
  ["Games", ({ games }) => formatNumber(games)],
  ["Lost", ({ lostGames }) => formatNumber(lostGames)],
  ["Forfeits", ({ forfeits }) => formatNumber(forfeits)],
];
const CANDIDATE_COLUMNS: Column[] = [
  ["Guesses", ({ guesses }) => formatNumber(guesses)],
  ["Dead guesses", ({ deadGuesses }) => formatNumber(deadGuesses)],
  ["Mean regret", ({ meanRegret }) => formatRegret(meanRegret)],
];
const ESTIMATE_COLUMNS: Column[] = [
  ["Games judged", ({ estimated }) => formatNumber(estimated?.sampledGames ?? 0)],
  ["Estimated regret", ({ estimated }) => formatRegret(estimated?.meanRegret)],
];

const CANDIDATES =
  "Candidates are the known words that still fit. A guess is dead if no candidate holds it.";
const ESTIMATES =
  "Where the secret is not a known word, each letter's chance is an estimate, which the strategy blend makes from spelling and similar words.";
const REGRET =
  "A guess's regret is how much less likely it was to hit than the best letter. Each lost game is blamed on its miss with the most regret.";
const FORFEITS = "Forfeits are not blamed on a guess. Use hangman compare to see their causes.";

function summary(reviews: readonly StrategyReview[], colors: Colors): string[] {
  const hasUnknown = reviews.some(({ estimated }) => estimated !== null);
  const hasKnown =
    !hasUnknown || reviews.some(({ games, estimated }) => games > (estimated?.games ?? 0));
  const grid = (columns: readonly Column[], isAlone: boolean): string[] => {
    const all = [...(isAlone ? GAME_COLUMNS : GAME_COLUMNS.slice(0, 1)), ...columns];
    const rows = reviews.map((review) => all.map(([, cell]) => cell(review)));
    return gridLines([all.map(([heading]) => heading), ...rows], "l", colors);
  };
  const caption = [hasKnown && CANDIDATES, hasUnknown && ESTIMATES, REGRET].filter(Boolean);
  return [
    ...(hasKnown ? grid(CANDIDATE_COLUMNS, true) : []),
    ...(hasKnown && hasUnknown ? [""] : []),
    ...(hasUnknown ? grid(ESTIMATE_COLUMNS, !hasKnown) : []),
    ...paragraph(caption.join(" "), "", "").map(colors.dim),
  ];
}

const byCandidates = ({ guess, chance, best, bestChance, candidates }: BadGuess): string =>
  `${guess} was in ${formatPercent(chance)} of ${pluralize(candidates, "candidate")}, ${best} in ${formatPercent(bestChance)}`;

const byEstimate = ({ guess, chance, best, bestChance }: BadGuess): string =>
  `${guess} had an estimated chance of ${formatPercent(chance)}, and ${best} of ${formatPercent(bestChance)}`;

function describe(badGuess: BadGuess, choice: string, colors: Colors): string[] {
  const { lostGames, turn, pattern, replay } = badGuess;
  const misses = [...badGuess.missed, ...badGuess.missedWords].join(" ");
  const where = `turn ${turn}, ${pattern}${misses && ` (missed ${misses})`}`;
  // The command is not wrapped, so that it can be pasted.
  const command = replay ? [colors.dim(`    ${printable(replay)}`)] : [];
  return [
    ...paragraph(`${formatNumber(lostGames)} lost at ${where}: ${choice}`, "  ", "    "),
    ...command,
  ];
}

const noBlame = (lostGames: number, words: string): string[] =>
  paragraph(
    `No guess is to blame: in the ${pluralize(lostGames, "game")} that it lost on ${words}, every letter that missed was as likely to hit as any other.`,
    "  ",
  );

function knownWordLines(
  { lostGames, lostUnknown, worst }: StrategyReview,
  colors: Colors,
): string[] {
  if (lostGames > lostUnknown && worst.length === 0)
    return noBlame(lostGames - lostUnknown, "known words");
  return worst.flatMap((badGuess) => describe(badGuess, byCandidates(badGuess), colors));
}

function unknownWordLines(review: StrategyReview, colors: Colors): string[] {
  const { lostUnknown, estimated } = review;
  if (estimated === null || lostUnknown === 0) return [];
  const { games, sampledGames, lostGames, worst } = estimated;
  const lost = `${formatNumber(lostUnknown)} of its ${pluralize(review.lostGames, "lost game")} had a word that was not known.`;
  const sampled =
    sampledGames < games
      ? ` A random sample of ${formatNumber(sampledGames)} of its ${formatNumber(games)} games on such words was judged, and it lost ${formatNumber(lostGames)} of those.`
      : "";
  return [
    ...paragraph(lost + sampled, "  "),
    ...(lostGames > 0 && worst.length === 0 ? noBlame(lostGames, "such words") : []),
    ...worst.flatMap((badGuess) => describe(badGuess, byEstimate(badGuess), colors)),
  ];
}

function block(review: StrategyReview, colors: Colors): string[] {
  const lines = [...knownWordLines(review, colors), ...unknownWordLines(review, colors)];
  return lines.length > 0 ? [...paragraph(review.strategy).map(colors.bold), ...lines] : [];
}

export function reviewTable({ strategies, notes }: Review, colors: Colors): string {
  const hasForfeits = strategies.some(({ forfeits }) => forfeits > 0);
  return joinBlocks([
    summary(strategies, colors),
    ...strategies.map((review) => block(review, colors)),
    (hasForfeits ? [...notes, FORFEITS] : notes)
      .flatMap((note) => paragraph(note))
      .map(colors.yellow),
  ]);
}
