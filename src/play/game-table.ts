import { DEFAULTS } from "../game/rules.js";
import { findSource, type Source } from "../plugin/source.js";
import { Rater, referenceWarning } from "../rate/rater.js";
import type { Band } from "../rate/rating.js";
import { withStrategy } from "../run/running-strategy.js";
import type { Settings } from "../run/settings.js";
import { HangmanError } from "../system/errors.js";
import { seededRandom } from "../system/random.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import {
  checkWord,
  type Lists,
  loadLists,
  type Packed,
  packLists,
  withLength,
} from "../words/lists.js";
import { labelOf, loadList } from "../words/load.js";
import { localeNotes } from "../words/locale-notes.js";
import type { WordText } from "../words/word-text.js";
import { Coach, englishFor } from "./coach.js";
import { PlayerLeft } from "./console.js";
import { Dealer } from "./dealer.js";
import { AS_PLAYED, AsSpelt } from "./lettering.js";
import { Rival } from "./rival.js";
import type { Stage } from "./round.js";
import { Rounds } from "./rounds.js";
import { askSecret, lettersAround } from "./secret.js";

export interface PlayChoices extends Settings {
  /** The first rounds' secrets. */
  readonly given: readonly string[];
  /** Whether a second person gives every secret. */
  readonly asks: boolean;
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

/** What lasts through a sitting. */
interface Table {
  readonly choices: PlayChoices;
  readonly lists: Lists;
  /** What hints know besides the lists. */
  readonly english: WordText | undefined;
  readonly rivalSource: Source | undefined;
  readonly stage: Stage;
  readonly rounds: Rounds;
}

async function hireDealer(
  { choices, lists }: Table,
  packed: Packed,
  chosen: number[],
): Promise<Dealer> {
  const { lives, seed, asks, isEvil, difficulty } = choices;
  const { index } = packed;
  const lengths =
    choices.length ?? (BUNDLED_LISTS.has(lists.source.name) ? USUAL_LENGTHS : undefined);
  const pool = lengths ? withLength(packed, lengths, lists.source.name) : packed.secrets;
  const rater = difficulty && (await startRater(lists, choices));
  const suits =
    rater &&
    (async (wordId: number): Promise<boolean> =>
      (await rater.rate([index.word(wordId)]))[0].band === difficulty);
  return new Dealer({
    index,
    chosen,
    pool: asks ? new Int32Array() : pool,
    random: seededRandom(seed, "#play"),
    lives,
    isEvil,
    suits,
  });
}

/** Plays the secrets given, then those of the list, and tells whether the player wants still more. */
async function playSecrets(table: Table, written: readonly string[]): Promise<boolean> {
  const { choices, lists, english, rivalSource, stage, rounds } = table;
  const { reading, asks, difficulty } = choices;
  const given = written.map((word) => checkWord(word, reading));
  for (const word of written) stage.lettering.learn(word);
  const typical = [...given, lists.secrets.words[0]];
  const letters = asks || stage.dialogue.isTerminal ? lettersAround(typical, reading) : [];
  const packed = packLists(lists, reading, [...given, ...letters]);
  const { index } = packed;
  const dealer = await hireDealer(table, packed, packed.extras.slice(0, given.length));
  const first = await dealer.deal();
  if (first === undefined) {
    throw new HangmanError(
      "NO_WORDS",
      `${labelOf(lists.source.name)} has no ${difficulty} words to play. Choose another --difficulty; hangman rate shows each word's.`,
    );
  }
  const coach = new Coach(index, english, stage.lettering);
  if (rivalSource === undefined) return rounds.play(first, dealer, coach);
  return withStrategy(rivalSource, { index, settings: { ...choices, threads: 1 } }, (rival) =>
    rounds.play(first, dealer, coach, new Rival(rival, choices.onNote)),
  );
}

function suggestLocale(written: readonly string[], { reading, onNote }: PlayChoices): void {
  const words = written.map((word) => checkWord(word, reading));
  for (const note of localeNotes(words, written, reading)) onNote(note);
}

/** A new secret may bring new letters, so the words are packed again for each. */
async function playAskedSecrets(table: Table): Promise<void> {
  for (let wantsMore = true; wantsMore; ) {
    const secret = await askSecret(table.stage.dialogue, table.choices.reading);
    wantsMore = await playSecrets(table, [secret]);
    // Any sooner, the note would give away a letter.
    suggestLocale([secret], table.choices);
  }
}

async function setTable(choices: PlayChoices, setting: Omit<Stage, "lettering">): Promise<Table> {
  const { reading, given, known, vs, onNote } = choices;
  const rivalSource = vs === undefined ? undefined : findSource(vs);
  suggestLocale(given, choices);
  const lists = await loadLists(choices, onNote);
  const english =
    known === null && setting.dialogue.isTerminal
      ? await englishFor(lists.source, reading)
      : undefined;
  const showsSpelling = setting.dialogue.isTerminal || reading.locale !== undefined;
  const lettering = showsSpelling ? new AsSpelt(lists.source, reading) : AS_PLAYED;
  const stage = { ...setting, lettering };
  return { choices, lists, english, rivalSource, stage, rounds: new Rounds(stage) };
}

/** Plays until the player has had enough, has left, or has seen every word. */
export async function playAtTable(
  choices: PlayChoices,
  setting: Omit<Stage, "lettering">,
): Promise<void> {
  const table = await setTable(choices, setting);
  try {
    if (choices.asks) await playAskedSecrets(table);
    else if (await playSecrets(table, choices.given))
      setting.dialogue.say(["That was my last word. Thanks for playing!"]);
  } catch (thrown) {
    if (!(thrown instanceof PlayerLeft)) throw thrown;
  }
}
