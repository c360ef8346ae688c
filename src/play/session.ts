import { DEFAULTS } from "../game/rules.js";
import { findSource, type Source } from "../plugin/source.js";
import { Rater } from "../rate/rater.js";
import type { Band } from "../rate/rating.js";
import { checkReference } from "../rate/reference.js";
import type { Settings } from "../run/checked-settings.js";
import { type StartedStrategy, withStrategy } from "../run/started-strategy.js";
import { HangmanError } from "../system/errors.js";
import { seededRandom, shuffled } from "../system/random.js";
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
import type { WordText } from "../words/word-text.js";
import { type DetailChoice, withDetails } from "./categories.js";
import { Coach, englishFor } from "./coach.js";
import type { Frontend } from "./frontend.js";
import { Round, type Score } from "./round.js";
import { askSecret, lettersOfScripts } from "./secret.js";
import { type RoundSetup, SecretPicker } from "./secret-picker.js";
import { WrittenForms } from "./written-forms.js";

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

/** Rates as `hangman rate` does by default, whatever seed shuffles the words. */
async function startRater(
  lists: Lists,
  { known, lives, signal, onNote }: PlaySettings,
): Promise<Rater> {
  const reference =
    known === null
      ? await loadList(DEFAULTS.words)
      : { name: lists.knownName, content: lists.known };
  if (known !== null || !BUNDLED_LISTS.has(lists.source.name))
    for (const warning of checkReference(lists.secrets.words, reference)) onNote(warning);
  const options = { lives, seed: DEFAULTS.seed, threads: 1, signal };
  return Rater.start(lists.secrets.words, reference.content.words, options);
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
}

async function makePicker(
  { settings, lists, detailsOf }: Session,
  packed: PackedLists,
  given: number[],
): Promise<SecretPicker> {
  const { lives, seed, asks, isEvil, difficulty } = settings;
  const { index } = packed;
  const lengths =
    settings.length ?? (BUNDLED_LISTS.has(lists.source.name) ? USUAL_LENGTHS : undefined);
  const pool = lengths ? withLength(packed, lengths, lists.source.name) : packed.secrets;
  const rater = difficulty && (await startRater(lists, settings));
  const isSuitable =
    rater &&
    (async (wordId: number): Promise<boolean> =>
      (await rater.rate([index.word(wordId)]))[0].band === difficulty);
  const order = asks ? [] : [...shuffled(pool, seededRandom(seed, "#play"))];
  return new SecretPicker({
    index,
    given,
    order,
    lives,
    isEvil,
    isSuitable,
    detailsOf: (wordId) => detailsOf(index.word(wordId)),
  });
}

/** Plays the secrets given, then those of the list, and tells whether the player wants still more. */
async function playSecrets(session: Session, written: readonly string[]): Promise<boolean> {
  const { settings, lists, english, rivalSource, frontend, writtenForms, score } = session;
  const { reading, difficulty } = settings;
  const given = written.map((word) => checkWord(word, reading));
  for (const word of written) writtenForms.learn(word);
  const scriptLetters = lettersOfScripts([...given, lists.secrets.words[0]], reading);
  const packed = packLists(lists, reading, [...given, ...scriptLetters]);
  const { index } = packed;
  // To offer a letter that only a given secret has would give it away.
  const letters = index.alphabet.letters.filter(
    (letter) =>
      /[a-z]/.test(letter) ||
      scriptLetters.includes(letter) ||
      lists.source.content.words.some((word) => word.includes(letter)),
  );
  const picker = await makePicker(session, packed, packed.extras.slice(0, given.length));
  frontend.showWait("Getting ready");
  const first = await picker.pick();
  if (first === undefined) {
    throw new HangmanError(
      "NO_WORDS",
      `${listLabel(lists.source.name)} has no ${difficulty} words to play. Choose another --difficulty. hangman rate shows how hard each word is.`,
    );
  }
  const coach = new Coach(index, english, writtenForms, lists.weights);
  const playRounds = async (rival?: StartedStrategy): Promise<boolean> => {
    for (let setup: RoundSetup | undefined = first; setup; setup = await picker.pick()) {
      const round = new Round(setup, { coach, writtenForms, letters, score, rival });
      await round.play(frontend);
      picker.markUsed(round.position.exampleWord);
      if (!(await frontend.offerAnother(round))) return false;
      frontend.showWait("Getting ready");
    }
    return true;
  };
  return rivalSource ? withStrategy(rivalSource, { index, settings }, playRounds) : playRounds();
}

function suggestLocale(written: readonly string[], { reading, onNote }: PlaySettings): void {
  const words = written.map((word) => checkWord(word, reading));
  for (const note of localeNotes(words, written, reading)) onNote(note);
}

/** A new secret may bring new letters, so the words are packed again for each. */
async function playAskedSecrets(session: Session): Promise<void> {
  for (let wantsMore = true; wantsMore; ) {
    const secret = await askSecret(session.frontend, session.settings.reading);
    wantsMore = await playSecrets(session, [secret]);
    // Any sooner, the note would give away a letter.
    suggestLocale([secret], session.settings);
  }
}

/** Plays until the player has had enough or has seen every word. It rejects if they leave. */
export async function playSession(settings: PlaySettings, frontend: Frontend): Promise<void> {
  const { reading, given, known, vs, onNote } = settings;
  const rivalSource = vs === undefined ? undefined : findSource(vs, settings);
  suggestLocale(given, settings);
  const { lists, detailsOf } = withDetails(await loadLists(settings, onNote), settings);
  const english = known === null ? await englishFor(lists.source, reading) : undefined;
  const writtenForms = new WrittenForms(lists.source, reading);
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
  };
  if (settings.asks) await playAskedSecrets(session);
  else if (await playSecrets(session, given)) frontend.showOutOfWords();
}
