import { dealWords, isEnglish, keysFor } from "../embed/word-list.js";
import { WrittenForms } from "../embed/written-forms.js";
import { DEFAULTS } from "../game/rules.js";
import { findSource, type Source } from "../plugin/source.js";
import { Rater } from "../rate/rater.js";
import type { Band } from "../rate/rating.js";
import { checkReference } from "../rate/reference.js";
import type { Settings } from "../run/checked-settings.js";
import { type StartedStrategy, withStrategy } from "../run/started-strategy.js";
import { HangmanError } from "../system/errors.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import type { WordDetails } from "../words/details.js";
import { MAX_WORD_LENGTH } from "../words/limits.js";
import {
  checkWord,
  type Lists,
  loadLists,
  type PackedLists,
  packLists,
  withLength,
} from "../words/lists.js";
import { listLabel, loadList } from "../words/load.js";
import { localeNotes } from "../words/locale-notes.js";
import { normalize, whyUnplayable } from "../words/spelling.js";
import type { WordText } from "../words/word-text.js";
import { type DetailChoice, withDetails } from "./categories.js";
import { Coach } from "./coach.js";
import type { Frontend } from "./frontend.js";
import { Round, type RoundContext, type Score } from "./round.js";
import { type RoundSetup, SecretPicker } from "./secret-picker.js";

export interface PlaySettings extends Settings, DetailChoice {
  /** The first rounds' secrets. */
  readonly given: readonly string[];
  /** Whether a second person gives every secret. */
  readonly asks: boolean;
  readonly isEvil: boolean;
  readonly difficulty?: Band;
  /** The strategy to play against. */
  readonly vs?: string;
}

/** A dictionary's shortest entries make poor rounds. A user's own list is played as it is. */
const USUAL_LENGTHS = [4, MAX_WORD_LENGTH] as const;

/** The ids of the words that may be dealt, in the list's order. */
export function wordsToDeal(
  packed: PackedLists,
  listName: string,
  length: Settings["length"],
): Int32Array {
  const lengths = length ?? (BUNDLED_LISTS.has(listName) ? USUAL_LENGTHS : undefined);
  return lengths ? withLength(packed, lengths, listName) : packed.secrets;
}

/** The `english` list, if hints may know it besides the list in play. */
export async function englishFor(
  { source: { name, content } }: Lists,
  { known, reading, onNote }: Pick<Settings, "known" | "reading" | "onNote">,
): Promise<WordText | undefined> {
  if (known !== null) return undefined;
  const english = (await loadList("english")).content;
  if (BUNDLED_LISTS.has(name) || isEnglish(content.words, english.words, reading)) return english;
  onNote(
    `${listLabel(name)} does not seem to be in English, so hints know only its own words. To give them a dictionary, use --known.`,
  );
  return undefined;
}

/** Rates as `hangman rate` does by default, whatever seed shuffles the words. */
export async function startRater(
  lists: Lists,
  { known, reading, lives, signal, onNote }: Settings,
): Promise<Rater> {
  const reference =
    known === null
      ? await loadList(DEFAULTS.words)
      : { name: lists.knownName, content: lists.known };
  if (known !== null || !BUNDLED_LISTS.has(lists.source.name))
    for (const warning of checkReference(lists.secrets.words, reference, { known, reading }))
      onNote(warning);
  const options = { lives, seed: DEFAULTS.seed, threads: 1, signal };
  return Rater.start(lists.secrets.words, reference.content.words, options);
}

export function noWordsOfBand(lists: Lists, difficulty: Band | undefined): HangmanError {
  return new HangmanError(
    "NO_WORDS",
    `${listLabel(lists.source.name)} has no ${difficulty} words to play. Choose another --difficulty. hangman rate shows how hard each word is.`,
  );
}

/** What lasts through a session. */
interface Session {
  readonly settings: PlaySettings;
  readonly lists: Lists;
  /** What hints know besides the lists. */
  readonly english: WordText | undefined;
  readonly rivalSource: Source | undefined;
  readonly frontend: Frontend;
  readonly writtenForms: WrittenForms;
  readonly detailsOf: (word: string) => readonly WordDetails[];
  readonly score: Score;
  readonly notes: readonly string[];
}

async function makePicker(
  { settings, lists, detailsOf }: Session,
  packed: PackedLists,
  given: string[],
): Promise<SecretPicker> {
  const { seed, asks, isEvil, difficulty, length } = settings;
  const pool = Array.from(wordsToDeal(packed, lists.source.name, length), packed.index.word);
  const rater = difficulty && (await startRater(lists, settings));
  const isSuitable =
    rater &&
    (async (word: string): Promise<boolean> => (await rater.rate([word]))[0].band === difficulty);
  const order = asks ? [] : dealWords(pool, seed);
  return new SecretPicker({ given, order, isEvil, isSuitable, detailsOf });
}

/** Plays the secrets given, then those of the list, and tells whether the player wants still more. */
async function playSecrets(session: Session, written: readonly string[]): Promise<boolean> {
  const { settings, lists, english, rivalSource, frontend, writtenForms, detailsOf, score, notes } =
    session;
  const { reading, difficulty, lives, isEvil } = settings;
  const given = written.map((word) => checkWord(word, reading));
  for (const word of written) writtenForms.learn(word);
  const letters = keysFor(lists.source.content.words, reading, given);
  const packed = packLists(lists, reading, [...given, ...letters]);
  const { index } = packed;
  const picker = await makePicker(session, packed, given);
  frontend.showWait("Getting ready");
  const first = await picker.pick();
  if (first === undefined) throw noWordsOfBand(lists, difficulty);
  const coach = new Coach(index, english, lists);
  const { alphabet } = index;
  const context = {
    lives,
    isEvil,
    coach,
    writtenForms,
    detailsOf,
    alphabet,
    letters,
    score,
    notes,
  };
  const idOf = (word: string): number =>
    [...packed.extras, ...packed.secrets].find((wordId) => index.word(wordId) === word) as number;
  const playRounds = async (strategy?: StartedStrategy): Promise<boolean> => {
    const rival: RoundContext["rival"] = strategy && {
      name: strategy.name,
      play: (word) => strategy.playOne(idOf(word)),
    };
    for (let setup: RoundSetup | undefined = first; setup; setup = await picker.pick()) {
      const round = new Round(setup, { ...context, rival });
      await round.play(frontend);
      picker.markUsed(round.secret);
      if (!(await frontend.offerAnother(round))) return false;
      frontend.showWait("Getting ready");
    }
    return true;
  };
  return rivalSource ? withStrategy(rivalSource, { index, settings }, playRounds) : playRounds();
}

export function suggestLocale(written: readonly string[], { reading, onNote }: Settings): void {
  const words = written.map((word) => checkWord(word, reading));
  for (const note of localeNotes(words, written, reading)) onNote(note);
}

/** A secret from a second person, as they wrote it. No message shows it. */
async function askSecret({ frontend, settings }: Session): Promise<string> {
  for (let problem: string | undefined; ; ) {
    const typed = await frontend.askSecret(problem);
    const flaw = whyUnplayable(normalize(typed, settings.reading));
    if (!flaw) return typed;
    problem = `That cannot be played, as it has ${flaw}.`;
  }
}

/** A new secret may bring new letters, so the words are packed again for each. */
async function playAskedSecrets(session: Session): Promise<void> {
  for (let wantsMore = true; wantsMore; ) {
    const secret = await askSecret(session);
    wantsMore = await playSecrets(session, [secret]);
    // Any sooner, the note would give away a letter.
    suggestLocale([secret], session.settings);
  }
}

/** Plays until the player has had enough or has seen every word. It rejects if they leave. */
export async function playSession(settings: PlaySettings, frontend: Frontend): Promise<void> {
  const { reading, given, vs } = settings;
  const rivalSource = vs === undefined ? undefined : findSource(vs, settings);
  suggestLocale(given, settings);
  const notes: string[] = [];
  const onNote = (note: string): void => {
    notes.push(note);
    settings.onNote(note);
  };
  const { lists, detailsOf } = withDetails(await loadLists(settings, onNote), {
    ...settings,
    onNote,
  });
  const english = await englishFor(lists, { ...settings, onNote });
  const writtenForms = new WrittenForms(reading, lists.source);
  const score = { played: 0, wins: 0, rivalWins: 0 };
  const session = {
    settings,
    lists,
    english,
    rivalSource,
    frontend,
    writtenForms,
    detailsOf,
    score,
    notes,
  };
  if (settings.asks) await playAskedSecrets(session);
  else if (await playSecrets(session, given)) frontend.showOutOfWords();
}
