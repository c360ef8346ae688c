import { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import { type Judgement, judgeLastMove } from "../review/judge.js";
import { formatPercent, pluralize } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import type { WrittenForms } from "./written-forms.js";

interface Judged extends Judgement {
  /** The position that the guess led to. */
  readonly after: Position;
}

function judgeAll(after: Position, tree: CandidateTree): Judged[] {
  if (after.previous === undefined) return [];
  const earlier = judgeAll(after.previous, tree);
  const judgement = judgeLastMove(after, tree);
  return judgement ? [...earlier, { ...judgement, after }] : earlier;
}

function describeChance({ after, chance, candidates }: Judged, writtenForms: WrittenForms): string {
  const guess = writtenForms.word(after.lastGuess);
  const shown = typeof after.lastMove === "number" ? `'${guess}'` : `!${guess}`;
  return `${shown}, right for ${formatPercent(chance, 0)} of ${pluralize(candidates, "known word")}`;
}

/** A line on a round's worst guess or, if the guess with the most regret hit, on its luckiest. */
export function notableGuess(
  last: Position,
  known: WordIndex,
  writtenForms: WrittenForms,
): string[] {
  const judged = judgeAll(last, CandidateTree.inIndex(known));
  const [worst] = judged.toSorted((a, b) => b.regret - a.regret);
  if (!worst?.regret)
    return judged.length === last.turns
      ? ["Every guess had the best possible chance of a hit."]
      : [];
  if (!worst.after.wasHit) {
    const better = `'${writtenForms.word(worst.best)}' was right for ${formatPercent(worst.bestChance, 0)}`;
    return [`Worst guess: ${describeChance(worst, writtenForms)}; ${better}.`];
  }
  const [luckiest] = judged.filter(({ after }) => after.wasHit).sort((a, b) => a.chance - b.chance);
  return [`Luckiest guess: ${describeChance(luckiest, writtenForms)}.`];
}
