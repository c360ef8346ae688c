import type { CandidateTree } from "../game/candidates.js";
import type { Position } from "../game/position.js";
import type { Player } from "../plugin/player.js";
import type { WordIndex } from "../words/word-index.js";
import type { Logbook } from "./logbook.js";

export interface Rules {
  readonly lives: number;
  readonly seed: number;
}

/** All that is needed to play one task. */
export interface Sitting extends Rules {
  readonly index: WordIndex;
  readonly player: Player;
  readonly candidates: CandidateTree;
  readonly logbook: Logbook;
  /** Told of each position just before the strategy is, where somebody watches for faults. */
  readonly onTurn?: (position: Position, trial: number) => void;
}
