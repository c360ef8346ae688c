// Phrases are rated word by word. A dictionary has so few that a whole one would be solved at once.
import { sumOf } from "../results/statistics.js";
import { codePointLength } from "../system/text.js";
import { bandOf, type Difficulty, type Rating } from "./rating.js";

/** The mean of its words' figures. Each counts by its length, or "of" would make any phrase hard. */
export function difficultyOfPhrase(
  words: readonly string[],
  ratingOf: (word: string) => Rating,
): Difficulty {
  const letters = codePointLength(words.join(""));
  const meanOf = (figure: "meanMisses" | "winRate"): number =>
    sumOf(words.map((word) => ratingOf(word)[figure] * codePointLength(word))) / letters;
  // Multiplying and dividing could change the last digit of a single word's figures.
  const { meanMisses, winRate } =
    words.length === 1
      ? ratingOf(words[0])
      : { meanMisses: meanOf("meanMisses"), winRate: meanOf("winRate") };
  const trials = sumOf([...new Set(words)].map((word) => ratingOf(word).trials));
  return { meanMisses, winRate, band: bandOf(meanMisses), trials };
}
