import { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import { describeGame, everyGuess, type GameRecord } from "../game/record.js";
import type { Metrics } from "../plugin/metrics.js";
import { columns, wrap } from "../report/terminal.js";
import { formatNumber, formatPercent, pluralize, printable } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { Estimator } from "./estimator.js";
import { type Judgement, judgeLastMove } from "./judge.js";

const SHARE = "Chance is the share of them, before the guess, for which it was right.";
const ESTIMATE =
  "The secret is not a known word, so Chance is an estimate, which the strategy blend makes from spelling and similar words.";

function chanceCells(judgement: Judgement | undefined): string[] {
  if (judgement === undefined) return ["–", ""];
  const { chance, regret, best, bestChance } = judgement;
  return [formatPercent(chance), regret > 0 ? `${best} ${formatPercent(bestChance)}` : ""];
}

function turnByTurn(opening: Position, game: GameRecord, estimator?: Estimator): string[] {
  const tree = new CandidateTree();
  const state = (position: Position): string[] => {
    const { start, end } = tree.words(position);
    return [printable(position.pattern), String(position.livesLeft), formatNumber(end - start)];
  };
  const rows = [
    ["Turn", "Guess", "Word", "Lives", "Candidates left", "Chance", "Best letter"],
    ["", "", ...state(opening), "", ""],
  ];
  let position = opening;
  for (const guess of everyGuess(game)) {
    position = position.afterMove(position.moveOf(guess));
    rows.push([
      String(position.turns),
      `${printable(guess)} ${position.wasHit ? "hit" : "miss"}`,
      ...state(position),
      ...chanceCells(estimator ? estimator.judgeLastMove(position) : judgeLastMove(position, tree)),
    ]);
  }
  return columns(rows, "rllrrrl");
}

/** What the strategy said on each turn goes above that turn's row. */
function withRemarks([heading, ...rows]: readonly string[], remarks: Metrics["remarks"]): string[] {
  const said = (turns: number): string[] =>
    remarks
      .filter(({ answers }) => answers === turns)
      .flatMap(({ text }) => text.trim().split(/\r?\n/))
      .flatMap((line) => wrap(printable(line), "      > ", "      > "));
  return [heading, ...rows.flatMap((row, turns) => [row, ...said(turns)])];
}

/** A finished game, as `watch` shows it. */
export function showGame(
  game: GameRecord,
  opening: Position,
  index: WordIndex,
  seed: number,
  remarks: Metrics["remarks"] = [],
): string[] {
  const { strategy, word, trial } = game;
  const lives = pluralize(opening.livesLeft, "life", "lives");
  const estimator = opening.exampleWord < opening.shape.knownEnd ? undefined : new Estimator(index);
  return [
    printable(`${strategy} plays "${word}" with ${lives} (seed ${seed}, trial ${trial}).`),
    "",
    ...withRemarks(turnByTurn(opening, game, estimator), remarks),
    "",
    ...wrap(`Candidates are the known words that still fit. ${estimator ? ESTIMATE : SHARE}`),
    describeGame(game),
  ];
}
