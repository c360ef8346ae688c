// Puts hints and reviews into English, for a terminal and a web page alike.

import { formatNumber, formatPercent, pluralize } from "../system/text.js";
import { isOneLetter } from "../words/alphabet.js";
import type { GameReview, GameState, Hint, Turn } from "./analysis.js";
import { type GameFields, missesOf } from "./game.js";

/** Shows a letter, a pattern or a word as a person should see it. */
export type Show = (played: string) => string;

export function describeHint({ letter, candidates, part }: Hint, show: Show): string {
  const fitting =
    candidates > 0
      ? pluralize(candidates, "known word still fits", "known words still fit")
      : "0 known words fit, so this goes by spelling";
  return `Hint: try '${show(letter)}'. ${fitting}${part === null ? "" : ` ${show(part)}`}.`;
}

/** Compares a game with that of a solver which took every hint for the same word. */
export function describeSolver(game: GameFields, solver: GameFields): string {
  const yours = `You had ${pluralize(missesOf(game), "miss", "misses")}`;
  const loss = game.status === "won" ? "lost" : "lost too";
  const solvers = solver.status === "won" ? `had ${missesOf(solver)}` : loss;
  return `${yours}; a solver that takes every hint would have ${solvers}.`;
}

/** A row of a review's table, with its cells in order. The opening's row has only its state. */
export interface ReviewRow {
  readonly turn: string;
  readonly guess: string;
  readonly pattern: string;
  readonly livesLeft: string;
  readonly candidates: string;
  readonly chance: string;
  readonly better: string;
}

/** A letter is not called better if its chance would be shown as the same figure. */
function asShown(turns: readonly Turn[], digits: number): Turn[] {
  const isSame = ({ chance, better }: Turn): boolean =>
    !!better && formatPercent(better.chance, digits) === formatPercent(chance ?? 0, digits);
  return turns.map((turn) => (isSame(turn) ? { ...turn, better: null } : turn));
}

export function reviewRows({ opening, turns }: GameReview, show: Show, digits = 0): ReviewRow[] {
  const stateCells = ({ pattern, livesLeft, candidates }: GameState): ReviewRow => ({
    turn: "",
    guess: "",
    pattern: show(pattern),
    livesLeft: String(livesLeft),
    candidates: formatNumber(candidates),
    chance: "",
    better: "",
  });
  const rows = asShown(turns, digits).map(({ guess, hit, chance, better, ...state }, at) => ({
    ...stateCells(state),
    turn: String(at + 1),
    guess: `${show(guess)} ${hit ? "hit" : "miss"}`,
    chance: chance === null ? "–" : formatPercent(chance, digits),
    better: better ? `${show(better.letter)} ${formatPercent(better.chance, digits)}` : "",
  }));
  return [stateCells(opening), ...rows];
}

/** The first of the turns with the highest score, if any scores above 0. */
function highest(turns: readonly Turn[], score: (turn: Turn) => number): Turn | undefined {
  const most = Math.max(...turns.map(score));
  return most > 0 ? turns.find((turn) => score(turn) === most) : undefined;
}

const chanceGivenUp = ({ hit, chance, better }: Turn): number =>
  hit || !better ? 0 : better.chance - (chance ?? 0);

/** A hit that no known word had was no luck: the player knew a word that is in no list. */
const luck = ({ hit, chance }: Turn): number => (hit && chance ? 1 - chance : 0);

const badLuck = ({ hit, chance }: Turn): number => (hit ? 0 : (chance ?? 0));

/**
 * One sentence on the turn that mattered most: the miss that gave up the most chance of a hit. With
 * no such miss, it is the luckiest hit of a game that was won, or the unluckiest miss of another.
 */
export function describeKeyTurn(review: GameReview, show: Show): string {
  const turns = asShown(review.turns, 0);
  const wasLost = turns.at(-1)?.livesLeft === 0;
  const turn = highest(turns, chanceGivenUp) ?? highest(turns, wasLost ? badLuck : luck);
  if (!turn) {
    return turns.every(({ chance }) => chance === 1)
      ? "No turn was in doubt: every guess was sure to hit."
      : "I know too few words like this one to say which turn mattered most.";
  }
  const { guess, hit, chance, better } = turn;
  const shown = isOneLetter(guess) ? `'${show(guess)}'` : `"${show(guess)}"`;
  const percent = formatPercent(chance ?? 0, 0);
  const start = `Turn ${turns.indexOf(turn) + 1} mattered most: ${shown}`;
  if (hit) return `${start} was your luckiest hit, with a chance of ${percent}.`;
  if (!better) return `${start} had the best chance, ${percent}, and still missed.`;
  const had = chance === 0 ? "no chance" : `a chance of ${percent}`;
  return `${start} had ${had}, while '${show(better.letter)}' had ${formatPercent(better.chance, 0)}.`;
}
