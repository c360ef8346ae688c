// Runs the search of `hangman solve`, so that the main thread can show progress and hear Ctrl-C.
import { parentPort, workerData } from "node:worker_threads";
import type { Analysis } from "../embed/analysis.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import type { CheckedPuzzle } from "../embed/puzzle.js";
import type { PackedWords } from "../words/layout.js";
import { WordIndex } from "../words/word-index.js";

export interface SearchTask {
  readonly packed: PackedWords;
  readonly puzzle: CheckedPuzzle;
  readonly exact: boolean;
}

/** The best that is known. Only the last message has no `progress`. */
export interface SearchMessage {
  readonly found: Pick<Analysis, "best" | "exact" | "letters">;
  readonly progress?: readonly [searched: number, total: number];
}

function post({ best, exact, letters }: Analysis, progress?: SearchMessage["progress"]): void {
  parentPort?.postMessage({ found: { best, exact, letters }, progress } satisfies SearchMessage);
}

const { packed, puzzle, exact }: SearchTask = workerData;
const analyzer = new IndexAnalyzer(new WordIndex(packed));
post(
  analyzer.analyze(puzzle, { winChances: true, exact }, (soFar, ...progress) =>
    post(soFar, progress),
  ),
);
