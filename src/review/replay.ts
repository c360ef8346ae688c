// Replays saved games together, so that a position that several games reach is judged only once.
import { unguessedCounts } from "../game/candidates.js";
import type { Outcome } from "../game/ending.js";
import { type Move, Position } from "../game/position.js";
import { splitByAnswer, wordsAnsweringAs } from "../words/partition.js";
import type { Answer, Shape } from "../words/shape.js";
import { filterWords, type WordGroup, wordGroup } from "../words/word-group.js";
import type { WordIndex } from "../words/word-index.js";
import { type CandidateCounts, type Judgement, judgeByCounts } from "./judge.js";
import { OpeningCounts } from "./opening-counts.js";

export interface ReviewedGame {
  wordId: number;
  /** The file that holds it. */
  readonly path: string;
  readonly trial: number;
  readonly outcome: Outcome;
  /** By turn. It is a string, which takes far less memory, if each guess is one code unit. */
  readonly guesses: string | readonly string[];
}

/** A letter that missed, and the position in which it was guessed. */
export interface Miss {
  readonly position: Position;
  readonly guess: string;
  readonly judgement: Judgement;
  key?: string;
}

export interface ReplayListener {
  /** Called for a letter that `games` games guessed in one position that had candidates. */
  onGuess(judgement: Judgement, games: number): void;
  /**
   * `worstMiss` is the game's miss with the most regret, if any had some. Candidates say nothing of a
   * secret that is not known, so by them its game cannot be blamed on a guess.
   */
  onEnd(game: ReviewedGame, canBeBlamed: boolean, worstMiss: Miss | undefined): void;
}

function groupBy(games: ReviewedGame[], keyOf: (game: ReviewedGame) => unknown): ReviewedGame[][] {
  if (games.length === 1) return [games];
  const groups = new Map<unknown, ReviewedGame[]>();
  for (const game of games) {
    const key = keyOf(game);
    if (!groups.get(key)?.push(game)) groups.set(key, [game]);
  }
  return [...groups.values()];
}

/** A position that some games share. Before the first hit, `OpeningCounts` replaces `words`. */
interface Step {
  readonly position: Position;
  readonly words: WordGroup | undefined;
  readonly worstMiss: Miss | undefined;
}

const answerOf = (shape: Shape, wordId: number, move: Move): unknown =>
  typeof move === "number" ? shape.answer(wordId, move) : shape.word(wordId) === move;

/** With more answers than this to find, sorting a group once beats filtering it for each. */
const FEW_ANSWERS = 2;

/** The games of one shape. */
class Replay {
  readonly #openings: OpeningCounts;
  readonly #none: WordGroup;
  readonly #scratchByTurn: Int32Array[] = [];

  constructor(
    private readonly shape: Shape,
    private readonly listener: ReplayListener,
  ) {
    this.#openings = new OpeningCounts(shape);
    this.#none = wordGroup(shape, new Int32Array(0));
  }

  visit(step: Step, games: ReviewedGame[]): void {
    const { position, worstMiss } = step;
    let counted: CandidateCounts | undefined;
    for (const group of groupBy(games, ({ guesses }) => guesses[position.turns])) {
      const guess = group[0].guesses[position.turns];
      if (guess === undefined) {
        for (const game of group)
          this.listener.onEnd(game, game.wordId < this.shape.knownEnd, worstMiss);
      } else {
        counted ??= this.#countsAt(step);
        this.#play(guess, step, counted, group);
      }
    }
  }

  #countsAt({ position, words }: Step): CandidateCounts {
    if (words === undefined) return this.#openings.countsAt(position);
    return { size: words.end - words.start, counts: unguessedCounts(words, position) };
  }

  #play(guess: string, step: Step, counted: CandidateCounts, games: ReviewedGame[]): void {
    const { shape } = this;
    const { position, words, worstMiss } = step;
    const move = position.moveOf(guess);
    const judgement =
      typeof move === "number"
        ? judgeByCounts(counted.counts[move], counted, shape.alphabet)
        : undefined;
    if (judgement) this.listener.onGuess(judgement, games.length);
    const isWorse =
      judgement !== undefined && judgement.regret > (worstMiss?.judgement.regret ?? 0);
    const groups = groupBy(games, ({ wordId }) => answerOf(shape, wordId, move));
    const parts =
      words && groups.length > FEW_ANSWERS ? splitByAnswer(words, move as number) : undefined;
    for (const group of groups) {
      const next = position.afterMove(move, group[0].wordId);
      const miss = isWorse && !next.wasHit ? { position, guess, judgement } : worstMiss;
      this.visit(
        { position: next, words: this.#wordsAt(next, words, parts), worstMiss: miss },
        group,
      );
    }
  }

  #wordsAt(
    next: Position,
    before: WordGroup | undefined,
    parts?: Map<Answer, WordGroup>,
  ): WordGroup | undefined {
    const { lastMove: move, exampleWord, turns } = next;
    if (typeof move === "string")
      return filterWords(before ?? this.#openings.wordsAfter(next), (word) => word !== move);
    if (before === undefined) return next.wasHit ? this.#openings.wordsAfter(next) : undefined;
    this.#scratchByTurn[turns] ??= new Int32Array(this.shape.knownEnd - this.shape.first);
    if (parts === undefined)
      return wordsAnsweringAs(before, move, exampleWord, this.#scratchByTurn[turns]);
    return parts.get(this.shape.answer(exampleWord, move)) ?? this.#none;
  }
}

export function replayAll(
  games: ReviewedGame[],
  index: WordIndex,
  lives: number,
  listener: ReplayListener,
): void {
  for (const group of groupBy(games, ({ wordId }) => index.shapeOf(wordId))) {
    const shape = index.shapeOf(group[0].wordId);
    const position = Position.opening(shape, group[0].wordId, lives);
    new Replay(shape, listener).visit({ position, words: undefined, worstMiss: undefined }, group);
  }
}
