import type { GameRecord } from "../game/record.js";
import { MAX_TRIALS } from "../game/rules.js";
import { findSource } from "../plugin/source.js";
import { checkWord, loadLists, packLists } from "../words/lists.js";
import { checkSettings } from "./checked-settings.js";
import { withStrategy } from "./started-strategy.js";
import {
  checkKeys,
  type GameOptions,
  RUN_OPTIONS,
  type StrategySource,
  wholeNumber,
} from "./user-options.js";

export interface PlayGameOptions extends GameOptions {
  readonly strategy: StrategySource;
  /** The secret. It need not be in any list. */
  readonly word: string;
  /** Which of the word's games to play, counted from 0. Default: 0. */
  readonly trial?: number;
}

export const checkTrial = (trial = 0): number => wholeNumber(0, MAX_TRIALS - 1)(trial, "--trial");

export async function playGame(options: PlayGameOptions): Promise<GameRecord> {
  // With only `known` given, no second list adds its letters to the alphabet.
  const settings = checkSettings({ ...options, words: options.words ?? options.known, threads: 1 });
  checkKeys(options, ["strategy", "word", "trial"], RUN_OPTIONS);
  const trial = checkTrial(options.trial);
  const word = checkWord(options.word, settings.reading);
  const { index, extras } = packLists(
    await loadLists(settings, settings.onNote),
    settings.reading,
    [word],
  );
  return withStrategy(findSource(options.strategy, settings), { index, settings }, (strategy) =>
    strategy.playOne(extras[0], trial),
  );
}
