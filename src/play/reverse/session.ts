import { WrittenForms } from "../../embed/written-forms.js";
import { findSource, isPlainBuiltIn } from "../../plugin/source.js";
import type { Settings } from "../../run/checked-settings.js";
import { withStrategy } from "../../run/started-strategy.js";
import { codePointLength } from "../../system/text.js";
import { loadLists, packLists } from "../../words/lists.js";
import { BLANK } from "../../words/spelling.js";
import { readOpening } from "./answers.js";
import { type ReverseContext, ReverseGame } from "./game.js";
import type { ReverseScreen } from "./screens.js";

const OPENING_KEYS = { "5": "five letters", "___ _____": "a phrase" };

async function askOpening({ screen, index }: ReverseContext): Promise<string> {
  screen.announce("Think of a word, and I will guess it.");
  for (;;) {
    const typed = await screen.ask("How many letters? ", OPENING_KEYS);
    const answer = readOpening(typed, index.alphabet.spelling);
    if ("pattern" in answer) return answer.pattern;
    screen.say([answer.problem]);
  }
}

/**
 * `blend` learns when few words first fit, and again for each length. Asking about a position that
 * next to no word fits moves those waits out of the game.
 */
async function warmUp({ strategy, index }: ReverseContext, length: number): Promise<void> {
  const guessed = index.alphabet.letters.length > 1 ? index.alphabet.letters[0] : "";
  const pattern = (guessed || BLANK).repeat(length - 1) + BLANK;
  await strategy.ask({ game: -1, turns: [{ pattern, guessed, missedWords: [], livesLeft: 1 }] });
}

async function playGames(context: ReverseContext, warmsUp: boolean): Promise<void> {
  const { screen } = context;
  // It learns while the person thinks. Any failure is reported when the first game waits for it.
  const learning = warmsUp ? warmUp(context, 2) : undefined;
  learning?.catch(() => {});
  for (let number = 0, wantsMore = true; wantsMore; number++) {
    const opening = await askOpening(context);
    screen.showWait("Getting ready");
    await learning?.then(() => warmUp(context, codePointLength(opening)));
    wantsMore = await screen.offerAnother(await new ReverseGame(context, number, opening).play());
  }
}

/** The strategy `spec` guesses a person's words, until they have had enough. */
export async function playReverse(
  settings: Settings,
  spec: string,
  screen: ReverseScreen,
): Promise<void> {
  const { reading, lives, wordGuesses, onNote } = settings;
  const source = findSource(spec, settings);
  const lists = await loadLists({ ...settings, words: settings.known ?? settings.words }, onNote);
  const { index } = packLists(lists, reading);
  const writtenForms = new WrittenForms(reading, lists.source);
  screen.showWait("Getting ready");
  await withStrategy(source, { index, settings }, (strategy) =>
    playGames({ screen, strategy, index, writtenForms, lives, wordGuesses }, isPlainBuiltIn(spec)),
  );
}
