import { CandidateTree } from "../../src/game/candidates.js";
import { playOut } from "../../src/game/loop.js";
import { Position } from "../../src/game/position.js";
import { evaluate } from "../../src/run/evaluate.js";
import { packLists } from "../../src/words/lists.js";
import { WordText } from "../../src/words/word-text.js";

export const pack = ({ secrets, known }) =>
  packLists({ secrets: WordText.ofWords(secrets), known: WordText.ofWords(known) }, {});

export const openingOf = (index, wordId, lives) =>
  Position.opening(index.shapeOf(wordId), wordId, lives);

export const play = (opening, guesser) =>
  playOut(opening, { guesser, candidates: new CandidateTree() });

/** Every game of a run, in a fixed order, and the report. */
export async function playAll(options) {
  const games = [];
  const report = await evaluate(options, { onRecord: (game) => games.push(game) });
  const keyOf = ({ strategy, word, trial }) => `${strategy} ${word} ${trial}`;
  return { report, games: games.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)) };
}
