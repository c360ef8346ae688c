import { type Ending, forfeitFor, forfeitForThrowing } from "./ending.js";
import type { Move, Position } from "./position.js";
import { type CandidateSource, TurnView, type View } from "./view.js";

export interface Guesser {
  /** Names one letter of the alphabet that has not been guessed or, where allowed, the word. */
  guess(view: View): string | PromiseLike<string>;
}

/** Answers a legal guess with the position that follows. A person may go back to an earlier one. */
type Answerer = (position: Position, move: Move) => Promise<Position>;

interface LoopOptions {
  readonly guesser: Guesser;
  /** Default: the word of the opening position answers. */
  readonly answerer?: Answerer;
  readonly candidates: CandidateSource;
  /** Whether the guesser may name the word. */
  readonly wordGuesses: boolean;
  /** Called with each position just before the guesser is asked. */
  readonly onTurn?: (position: Position) => void;
}

export function isPending(guess: unknown): guess is PromiseLike<unknown> {
  return typeof guess === "object" && typeof (guess as PromiseLike<unknown>)?.then === "function";
}

/** The game loop of every strategy. Bots that never wait never suspend it. */
export async function playOut(opening: Position, options: LoopOptions): Promise<Ending> {
  const { guesser, answerer, candidates, wordGuesses, onTurn } = options;
  let position = opening;
  while (!position.isOver) {
    let guess: unknown;
    onTurn?.(position);
    try {
      guess = guesser.guess(new TurnView(position, candidates));
      if (isPending(guess)) guess = await guess;
    } catch (thrown) {
      return { position, forfeit: forfeitForThrowing(thrown) };
    } finally {
      candidates.turn++;
    }
    const next = position.play(guess, wordGuesses);
    if (typeof next === "string") return { position, forfeit: forfeitFor(next, guess) };
    position = answerer ? await answerer(position, next.lastMove) : next;
  }
  return { position };
}
