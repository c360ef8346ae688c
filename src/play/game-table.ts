import { DEFAULTS } from "../game/rules.js";
import type { View } from "../game/view.js";
import { findSource } from "../plugin/source.js";
import { Rater, referenceWarning } from "../rate/rater.js";
import type { Band } from "../rate/rating.js";
import { withEntrant } from "../run/roster.js";
import type { Settings } from "../run/settings.js";
import { HangmanError } from "../system/errors.js";
import { seededRandom } from "../system/random.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import { checkWord, type Lists, loadLists, packLists, withLength } from "../words/lists.js";
import { labelOf, loadList } from "../words/load.js";
import { Adviser } from "./advice.js";
import { Dealer } from "./dealer.js";
import { Rival } from "./rival.js";
import type { Stage } from "./round.js";
import { playRounds } from "./rounds.js";

export interface PlayChoices extends Settings {
  /** The first rounds' secrets. */
  readonly given: readonly string[];
  readonly isEvil: boolean;
  readonly difficulty?: Band;
  /** The strategy to play against. */
  readonly vs?: string;
  readonly signal: AbortSignal;
  readonly onNote: (note: string) => void;
}

/** A dictionary's shortest entries make poor rounds. A user's own list is played as it is. */
const USUAL_LENGTHS = [4, MAX_WORD_LENGTH] as const;

/** Rates as `hangman rate` does by default, whatever seed shuffles the words. */
async function startRater(
  lists: Lists,
  { known, lives, signal, onNote }: PlayChoices,
): Promise<Rater> {
  const reference =
    known === null
      ? await loadList(DEFAULTS.words)
      : { name: lists.knownName, content: lists.known };
  const warning =
    known === null && BUNDLED_LISTS.has(lists.source.name)
      ? undefined
      : referenceWarning(lists.secrets.words, reference);
  if (warning) onNote(warning);
  return Rater.start(lists.secrets.words, reference.content.words, {
    lives,
    seed: DEFAULTS.seed,
    threads: 1,
    signal,
  });
}

/** Sets up everything that a sitting needs, so that bad input shows before the first prompt, and plays it. */
export async function playAtTable(
  choices: PlayChoices,
  setting: Omit<Stage, "hint">,
): Promise<void> {
  const { reading, lives, seed, isEvil, difficulty, vs } = choices;
  const rivalSource = vs === undefined ? undefined : findSource(vs);
  const given = choices.given.map((word) => checkWord(word, reading));
  const lists = await loadLists(choices, choices.onNote);
  const packed = packLists(lists, reading, given);
  const { index } = packed;
  const lengths =
    choices.length ?? (BUNDLED_LISTS.has(lists.source.name) ? USUAL_LENGTHS : undefined);
  const pool = lengths ? withLength(packed, lengths, lists.source.name) : packed.secrets;
  const rater = difficulty && (await startRater(lists, choices));
  const suits =
    rater &&
    (async (slot: number): Promise<boolean> =>
      (await rater.rate([index.word(slot)]))[0].band === difficulty);
  const dealer = new Dealer({
    index,
    chosen: packed.extras,
    pool,
    random: seededRandom(seed, "#play"),
    lives,
    isEvil,
    suits,
  });
  const first = await dealer.deal();
  if (first === undefined) {
    throw new HangmanError(
      "NO_WORDS",
      `${labelOf(lists.source.name)} has no ${difficulty} words to play. Choose another --difficulty; hangman rate shows each word's.`,
    );
  }
  const adviser = new Adviser(index);
  const stage = { ...setting, hint: (view: View): string => adviser.hint(view) };
  if (rivalSource === undefined) return playRounds(first, dealer, stage);
  return withEntrant(rivalSource, index, { ...choices, threads: 1 }, (entrant) =>
    playRounds(first, dealer, stage, new Rival(entrant, choices.onNote)),
  );
}
