import { wordsOf } from "../embed/word-list.js";
import { MAX_LIVES } from "../game/rules.js";
import type { ModuleSource } from "../plugin/source.js";
import { checkSettings, type Settings } from "../run/checked-settings.js";
import { loadStrategies } from "../run/load-strategies.js";
import { everyTrial } from "../run/play-order.js";
import { Pools } from "../run/pools.js";
import { StartedStrategy } from "../run/started-strategy.js";
import { builtFile } from "../system/package.js";
import { packWords } from "../words/pack.js";
import { WordIndex } from "../words/word-index.js";
import { WordTable } from "../words/word-table.js";
import { WordText } from "../words/word-text.js";
import { difficultyOfPhrase } from "./phrase.js";
import { type Difficulty, Rating } from "./rating.js";

const GUESSER: ModuleSource = {
  kind: "built-in",
  spec: "rater",
  name: "rater",
  file: builtFile("src/rate/guesser"),
  options: "",
};

/** The games per word after each round. Only words near a threshold go on to the next round. */
const TRIALS = [100, 200, 400, 800, 1600];

/** `lives` is used only for the win rate. The games themselves go on until the word is found. */
type RatingOptions = Pick<Settings, "lives" | "seed" | "threads" | "signal">;

/** Rates the words of one list. Its guesser knows a reference dictionary and the list itself. */
export class Rater {
  private constructor(
    private readonly pools: Pools,
    private readonly guesser: StartedStrategy,
    private readonly wordIdOf: (word: string) => number,
    private readonly lives: number,
  ) {}

  static async start(
    words: readonly string[],
    reference: readonly string[],
    options: RatingOptions,
  ): Promise<Rater> {
    const table = new WordTable(reference.length);
    for (const word of [...reference, ...words.flatMap(wordsOf)]) table.add(word);
    const index = new WordIndex(packWords(WordText.ofWords(table.words), table.words.length));
    const wordIdOf = (word: string): number => index.packed.wordIds[table.add(word)];
    const secrets = Int32Array.from(words.flatMap(wordsOf), wordIdOf).sort();
    const settings = checkSettings({ ...options, lives: MAX_LIVES, trials: TRIALS[0] });
    const pools = new Pools(settings);
    const [named] = await loadStrategies([GUESSER], pools);
    const guesser = await StartedStrategy.start(named, { index, settings, pools, secrets });
    return new Rater(pools, guesser, wordIdOf, options.lives);
  }

  /** An entry's rating depends on the seed and the two lists, and not on which are rated with it. */
  async rate(
    entries: readonly string[],
    onProgress?: (done: number, total: number) => void,
  ): Promise<Difficulty[]> {
    const phrases = entries.map(wordsOf);
    const ratings = new Map(phrases.flat().map((word) => [this.wordIdOf(word), new Rating()]));
    const ratingOf = (wordId: number): Rating => ratings.get(wordId) as Rating;
    let unsettled = [...ratings.keys()].sort((a, b) => a - b);
    let done = 0;
    for (const [round, end] of TRIALS.entries()) {
      const first = TRIALS[round - 1] ?? 0;
      const total = done + unsettled.length * (end - first);
      await this.guesser.play(everyTrial(unsettled, first, end), {
        onGame: ({ wordId, misses }) => {
          done++;
          ratingOf(wordId).add(misses, this.lives);
        },
        onBatch: () => onProgress?.(done, total),
      });
      unsettled = unsettled.filter((wordId) => !ratingOf(wordId).isSettled);
    }
    return phrases.map((words) => difficultyOfPhrase(words, (it) => ratingOf(this.wordIdOf(it))));
  }

  close(): Promise<void> {
    return this.pools.close();
  }
}
