import { freshTask, type GameKey, gameKey } from "../engine/task.js";
import { MAX_TRIALS } from "../game/rules.js";
import { findSource, type Source } from "../plugin/source.js";
import { type GameRecord, recordOf } from "../results/game.js";
import { Runners } from "../runners/runners.js";
import { checkWord, loadLists, packLists } from "../words/lists.js";
import type { WordIndex } from "../words/word-index.js";
import { type Entrant, enterAll } from "./entrants.js";
import { playTasks, type Session } from "./scheduler.js";
import { startSession } from "./session.js";
import {
  checkSettings,
  type GameOptions,
  type Settings,
  type StrategySource,
  wholeNumber,
} from "./settings.js";

export interface SoloTerms extends Pick<Settings, "lives" | "seed" | "timeout" | "memory"> {
  /** 0 plays a built-in on the caller's thread, which starts sooner but cannot be interrupted. */
  readonly threads: number;
  readonly patience?: number;
  readonly signal?: AbortSignal;
}

/** One strategy playing games on request, under the same guard as in `bench`. */
export class Solo {
  private constructor(
    readonly entrant: Entrant,
    readonly session: Session,
    private readonly index: WordIndex,
    private readonly runners: Runners,
  ) {}

  static async start(source: Source, index: WordIndex, terms: SoloTerms): Promise<Solo> {
    const { lives, seed, timeout, memory, threads, patience, signal } = terms;
    const runners = new Runners([source], threads, { timeout, memory });
    try {
      const [entrant] = await enterAll([source], runners, signal);
      return new Solo(
        entrant,
        await startSession(entrant, { runners, index, lives, seed, patience, signal }),
        index,
        runners,
      );
    } catch (thrown) {
      await runners.close();
      throw thrown;
    }
  }

  async playAll(games: readonly GameKey[]): Promise<GameRecord[]> {
    const records: GameRecord[] = [];
    const task = freshTask("loop", games);
    await playTasks({ ...this.session, deterministic: false }, [task], {
      onGame: (game) => records.push(recordOf(game, this.entrant.name, this.index.word(game.slot))),
    });
    return records;
  }

  async play(slot: number, trial = 0): Promise<GameRecord> {
    return (await this.playAll([gameKey(slot, trial)]))[0];
  }

  close(): Promise<void> {
    return this.runners.close();
  }
}

export interface PlayGameOptions extends GameOptions {
  readonly strategy: StrategySource;
  /** The secret. It need not be in any list. */
  readonly word: string;
  /** Which of the word's games to play, counted from 0. Default: 0. */
  readonly trial?: number;
}

export const checkTrial = (trial = 0): number => wholeNumber("trial", trial, 0, MAX_TRIALS - 1);

export async function playGame(options: PlayGameOptions): Promise<GameRecord> {
  // With only `known` given, no second list adds its letters to the alphabet.
  const choices = checkSettings({ ...options, words: options.words ?? options.known });
  const trial = checkTrial(options.trial);
  const word = checkWord(options.word, choices.reading);
  const { index, extras } = packLists(await loadLists(choices, options.onNote), choices.reading, [
    word,
  ]);
  const solo = await Solo.start(findSource(options.strategy), index, {
    ...choices,
    threads: 0,
    signal: options.signal,
  });
  try {
    return await solo.play(extras[0], trial);
  } finally {
    await solo.close();
  }
}
