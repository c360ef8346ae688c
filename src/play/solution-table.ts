// What `hangman solve` shows a person.
import type { Show } from "../embed/advice.js";
import type { Analysis, Hint } from "../embed/analysis.js";
import type { CheckedPuzzle } from "../embed/puzzle.js";
import { bar, columns, wrap } from "../report/terminal.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";

export interface Solution {
  readonly puzzle: CheckedPuzzle;
  readonly analysis: Analysis;
  /** The candidates, as their list writes them. */
  readonly words: readonly string[];
  /** Whether shares are of the candidates' weight. */
  readonly isWeighted: boolean;
  /** Null unless the chances of winning were asked for. */
  readonly search: "finished" | "stopped" | null;
  /** For a phrase that no known word fits. */
  readonly hint?: Hint;
}

const LETTERS_SHOWN = 10;
const CANDIDATES_SHOWN = 200;

function heading({ puzzle, analysis: { candidates }, search }: Solution, show: Show): string {
  const pattern = show(puzzle.pattern);
  if (candidates === 0)
    return `No known word fits ${pattern}, so letters are ranked by spelling and similar words.`;
  const lives = search ? `, with ${pluralize(puzzle.livesLeft, "life", "lives")} left` : "";
  return `${pluralize(candidates, "candidate")} for ${pattern}${lives}`;
}

function letterTable({ analysis, isWeighted }: Solution, show: Show, showsAll: boolean): string[] {
  const { candidates, letters } = analysis;
  const hasWinChances = letters.some(({ winChance }) => winChance !== null);
  const basis = candidates === 0 ? "Chance" : isWeighted ? "Weight" : "Share";
  const rows = letters
    .filter(({ winChance }, at) => showsAll || at < LETTERS_SHOWN || winChance !== null)
    .map(({ letter, share, winChance }) => [
      show(letter),
      formatPercent(share),
      bar(share, 30),
      winChance === null ? "" : formatPercent(winChance),
      winChance !== null && letter === analysis.best ? "best" : "",
    ]);
  return columns([["Letter", basis, "", hasWinChances ? "Win chance" : "", ""], ...rows], "lrlrl");
}

function verdict({ analysis, isWeighted, search }: Solution, show: Show): string {
  const { candidates, letters, exact } = analysis;
  if (candidates === 0) return "With no known word to search, there are no win chances.";
  const best = `'${show(analysis.best)}'`;
  const chance = letters.find(({ letter }) => letter === analysis.best)?.winChance ?? null;
  if (chance === null)
    return `The search was stopped before it had any win chance. The likeliest letter is ${best}, which is unproved.`;
  const won = isWeighted
    ? `${formatPercent(chance)} of the weight`
    : `${formatNumber(Math.round(chance * candidates))} of ${formatNumber(candidates)}`;
  if (search === "stopped")
    return `The search was stopped. The best so far is ${best}, which wins ${won}. That is unproved.`;
  const proof =
    exact || chance === 1
      ? "No play does better."
      : "That is unproved: --exact tries every letter.";
  return `The best guess is ${best}, which wins ${won}. ${proof}`;
}

function phraseAdvice(hint: Hint | undefined, show: Show): string[] {
  if (!hint?.part) return [];
  const fitting = pluralize(hint.candidates, "known word fits", "known words fit");
  return wrap(
    `Word by word, the best guess is '${show(hint.letter)}': ${fitting} ${show(hint.part)}.`,
  );
}

function candidateList(words: readonly string[], most: number): string[] {
  if (words.length === 0) return [];
  const rest = `… and ${formatNumber(words.length - most)} more, which --all shows.`;
  return [
    ...wrap(printable(words.slice(0, most).join(", "))),
    ...(words.length > most ? [rest] : []),
  ];
}

export function solutionTable(solution: Solution, show: Show, showsAll: boolean): string[] {
  const { words } = solution;
  const sections = [
    letterTable(solution, show, showsAll),
    phraseAdvice(solution.hint, show),
    solution.search ? wrap(verdict(solution, show)) : [],
    candidateList(words, showsAll ? words.length : CANDIDATES_SHOWN),
  ];
  return [
    heading(solution, show),
    ...sections.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])),
  ];
}
