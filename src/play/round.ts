import { CandidateTree } from "../game/candidates.js";
import { type Knower, playOut } from "../game/loop.js";
import type { Position } from "../game/position.js";
import type { View } from "../game/view.js";
import type { Colors } from "../report/terminal.js";
import { counted } from "../system/text.js";
import { type Dialogue, PlayerLeft } from "./console.js";
import { drawGallows } from "./gallows.js";
import { Human } from "./human.js";
import type { Scene, Style } from "./styles.js";

/** How rounds are shown and played. */
export interface Stage {
  readonly dialogue: Dialogue;
  readonly style: Style;
  readonly colors: Colors;
  readonly showsArt: boolean;
  readonly showsMissed: boolean;
  readonly hint: (view: View) => string;
}

export interface Deal {
  readonly opening: Position;
  readonly knower: Knower;
}

function sceneOf(position: Position, { style, colors, showsArt, showsMissed }: Stage): Scene {
  const { misses, livesLeft, missed } = position;
  const letters = colors.red(Array.from(missed).join(" "));
  return {
    position,
    colors,
    picture: showsArt ? drawGallows(style.figure, misses, misses + livesLeft) : [],
    missedLine:
      showsMissed && misses > 0
        ? [`Missed: ${letters} ${colors.dim(`(${counted(livesLeft, "life", "lives")} left)`)}`]
        : [],
  };
}

/** Plays a human through the loop, and returns the last position. If they leave, it tells the word. */
export async function playRound({ opening, knower }: Deal, stage: Stage): Promise<Position> {
  const { dialogue, style } = stage;
  let latest = opening;
  const show = (part: "greeting" | "board" | "feedback" | "ending"): void =>
    dialogue.say(style[part](sceneOf(latest, stage)));
  const announcingKnower: Knower = (position, letter) => {
    latest = knower(position, letter);
    show("feedback");
    return latest;
  };
  show("greeting");
  try {
    const { forfeit } = await playOut(opening, {
      guesser: new Human(dialogue, opening.shape.alphabet, style.prompt, stage.hint),
      knower: announcingKnower,
      candidates: new CandidateTree(),
      wordGuesses: false,
      onTurn: () => show("board"),
    });
    // A human's guesses are all legal, so this is a failure of the program.
    if (forfeit) throw new Error(forfeit.error);
  } catch (thrown) {
    if (thrown instanceof PlayerLeft) dialogue.say([`The word was "${latest.word}"`]);
    throw thrown;
  }
  show("ending");
  return latest;
}
