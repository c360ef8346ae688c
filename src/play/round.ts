import { CandidateTree } from "../game/candidates.js";
import { type Answerer, playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import type { View } from "../game/view.js";
import type { Colors } from "../report/terminal.js";
import { compareText, pluralize } from "../system/text.js";
import type { Coach } from "./coach.js";
import { type Dialogue, PlayerLeft } from "./console.js";
import { drawGallows } from "./gallows.js";
import { Human } from "./human.js";
import type { RoundSetup } from "./secret-picker.js";
import type { ScreenParts, Style } from "./styles.js";
import type { WrittenForms } from "./written-forms.js";

/** How rounds are shown. */
export interface Display {
  readonly dialogue: Dialogue;
  readonly style: Style;
  readonly colors: Colors;
  readonly showsArt: boolean;
  readonly writtenForms: WrittenForms;
}

function triedLine(position: Position, { colors, writtenForms }: Display): string {
  const { guessed, missed, namedWords, livesLeft } = position;
  const tried = [
    ...Array.from(guessed)
      .sort(compareText)
      .map((letter) =>
        colors[missed.includes(letter) ? "red" : "green"](writtenForms.pattern(letter)),
      ),
    ...namedWords.map((word) => colors.red(`!${writtenForms.word(word)}`)),
  ];
  const lives = colors.dim(`(${pluralize(livesLeft, "life", "lives")} left)`);
  return `Tried: ${tried.join(" ") || "nothing yet"} ${lives}`;
}

function partsOf(position: Position, { isEvil }: RoundSetup, display: Display): ScreenParts {
  const { dialogue, style, colors, showsArt, writtenForms } = display;
  const { misses, livesLeft, pattern, word, isOver, lastMove, lastGuess } = position;
  return {
    position,
    colors,
    word: writtenForms.word(word),
    // The evil answerer's word changes, and an accent that it had shown might change with it.
    pattern: writtenForms.pattern(pattern, isEvil && !isOver ? undefined : word),
    letter: typeof lastMove === "number" ? writtenForms.pattern(lastGuess) : undefined,
    picture: showsArt ? drawGallows(style.figure, misses, misses + livesLeft) : [],
    triedLine: dialogue.isTerminal ? [triedLine(position, display)] : [],
  };
}

/** Plays one round, and returns the last position. If the player quits, it shows the word. */
export async function playRound(
  setup: RoundSetup,
  display: Display,
  coach: Coach,
): Promise<Position> {
  const { dialogue, style, writtenForms } = display;
  const answerer = setup.newAnswerer();
  let latest = setup.opening;
  let typed = "";
  const human = new Human(dialogue, latest.shape.alphabet, style.prompt, () => coach.hint(latest));
  const guess = async (view: View): Promise<string> => {
    typed = await human.guess(view);
    return typed;
  };
  const show = (part: "greeting" | "board" | "feedback" | "ending"): void =>
    dialogue.say(style[part](partsOf(latest, setup, display)));
  const announcingAnswerer: Answerer = (position, move) => {
    latest = answerer(position, move);
    if (typeof move !== "number" && !latest.wasHit) writtenForms.learnGuess(typed);
    show("feedback");
    return latest;
  };
  show("greeting");
  try {
    const { forfeit } = await playOut(latest, {
      guesser: { guess },
      answerer: announcingAnswerer,
      candidates: new CandidateTree(),
      wordGuesses: true,
      onTurn: () => show("board"),
    });
    // A human's guesses are all legal, so this is a failure of the program.
    if (forfeit) throw new Error(forfeit.error);
  } catch (thrown) {
    if (thrown instanceof PlayerLeft)
      dialogue.say([`The word was "${writtenForms.word(latest.word)}"`]);
    throw thrown;
  }
  show("ending");
  return latest;
}
