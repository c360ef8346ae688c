// A dictionary holds few entries of the shape `___ _____`, so a phrase played whole has no rivals.
import { codePointLength } from "../system/text.js";
import { bandOf, type Difficulty } from "./rating.js";

/** An entry's words, in letters alone: "jack-o'-lantern" gives jack, o and lantern. */
export function wordsOf(entry: string): string[] {
  return entry.replace(/['’]/g, "").match(/[\p{L}\p{M}]+/gu) ?? [];
}

/** The mean of its words' figures. Each counts by its length, or "of" would make any phrase hard. */
export function difficultyOfPhrase(
  words: readonly string[],
  difficultyOf: (word: string) => Difficulty,
): Difficulty {
  const letters = codePointLength(words.join(""));
  const meanOf = (figure: "meanMisses" | "winRate"): number =>
    words.reduce((sum, word) => sum + difficultyOf(word)[figure] * codePointLength(word), 0) /
    letters;
  // A single word keeps its figures to the last digit.
  const { meanMisses, winRate } =
    words.length === 1
      ? difficultyOf(words[0])
      : { meanMisses: meanOf("meanMisses"), winRate: meanOf("winRate") };
  const trials = [...new Set(words)].reduce((sum, word) => sum + difficultyOf(word).trials, 0);
  return { meanMisses, winRate, band: bandOf(meanMisses), trials };
}
