import {
  gridLines,
  joinBlocks,
  paragraph,
  paragraphs,
  withReplay,
} from "../report/table/layout.js";
import type { Colors } from "../report/terminal.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import type { Review } from "./review.js";
import type { BadGuess, StrategyReview } from "./totals.js";

const HEADINGS = [
  "Strategy",
  "Games",
  "Lost",
  "Forfeits",
  "Guesses",
  "Dead guesses",
  "Mean regret",
];

const CAPTION =
  "Candidates are the known words that still fit. A guess is dead if no candidate holds it. Its regret is how much less likely it was to hit than the best letter. Each lost game is blamed on its miss with the most regret.";
const FORFEITS = "Forfeits are not blamed on a guess. Use hangman compare to see their causes.";

function row(review: StrategyReview): string[] {
  const { strategy, games, lostGames, forfeits, guesses, deadGuesses, meanRegret } = review;
  return [
    printable(strategy),
    ...[games, lostGames, forfeits, guesses, deadGuesses].map(formatNumber),
    meanRegret === null ? "–" : formatPercent(meanRegret, 2),
  ];
}

function describe(badGuess: BadGuess, colors: Colors): string[] {
  const { lostGames, turn, pattern, guess, chance, best, bestChance, candidates, replay } =
    badGuess;
  const misses = [...badGuess.missed, ...badGuess.missedWords].join(" ");
  const where = `turn ${turn}, ${pattern}${misses && ` (missed ${misses})`}`;
  const choice = `${guess} was in ${formatPercent(chance)} of ${pluralize(candidates, "candidate")}, ${best} in ${formatPercent(bestChance)}`;
  return withReplay(`${formatNumber(lostGames)} lost at ${where}: ${choice}`, replay, colors);
}

function explanations({ lostGames, lostUnknown, worst }: StrategyReview): string[] {
  return [
    lostUnknown > 0 &&
      `${formatNumber(lostUnknown)} of its ${pluralize(lostGames, "lost game")} had a word that was not known. Such a word is never a candidate, so no guess is blamed.`,
    lostGames > lostUnknown &&
      worst.length === 0 &&
      `No guess is to blame: in the ${pluralize(lostGames - lostUnknown, "game")} that it lost on known words, every letter that missed was as likely to hit as any other.`,
  ].filter((text) => text !== false);
}

function block(review: StrategyReview, colors: Colors): string[] {
  const lines = [
    ...review.worst.flatMap((badGuess) => describe(badGuess, colors)),
    ...explanations(review).flatMap((text) => paragraph(text, "  ")),
  ];
  return lines.length > 0 ? [...paragraph(review.strategy).map(colors.bold), ...lines] : [];
}

export function reviewTable({ strategies, notes }: Review, colors: Colors): string {
  const hasForfeits = strategies.some(({ forfeits }) => forfeits > 0);
  return joinBlocks([
    [
      ...gridLines([HEADINGS, ...strategies.map(row)], "l", colors),
      ...paragraph(CAPTION, "", "").map(colors.dim),
    ],
    ...strategies.map((review) => block(review, colors)),
    paragraphs(hasForfeits ? [...notes, FORFEITS] : notes).map(colors.yellow),
  ]);
}
