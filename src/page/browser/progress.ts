// All that a player has done on a page, as plain data, and the steps that change it.
import { createGame, type Game } from "../../embed/game.js";
import { dealWords } from "../../embed/word-list.js";
import { seededRandom } from "../../system/random.js";
import { isOneLetter } from "../../words/alphabet.js";
import type { PageData } from "../data.js";

export interface Round {
  /** Here and below, a word is its place in the page's entries. */
  readonly word: number;
  readonly guesses: readonly string[];
  /** The letters that hints have named. */
  readonly hints: readonly string[];
}

export type Mode = "list" | "daily" | "missed";

export interface Progress {
  /** The key of the round on show: "list", "missed", or the date of a word of the day. */
  readonly current: string;
  readonly rounds: Readonly<Record<string, Round>>;
  /** Empty for all of them. */
  readonly category: string;
  readonly seed: number;
  readonly used: readonly number[];
  /** The longest wait first. */
  readonly missed: readonly number[];
  readonly played: number;
  readonly wins: number;
  readonly streak: number;
}

const isDate = (key: string): boolean => key !== "list" && key !== "missed";

export const modeOf = ({ current }: Progress): Mode =>
  isDate(current) ? "daily" : (current as Mode);

export const roundOf = ({ rounds, current }: Progress): Round => rounds[current];

export const categoriesOf = ({ entries }: PageData): string[] => [
  ...new Set(entries.flatMap(([, ...details]) => details.flatMap((it) => it.category || []))),
];

export function gameOf({ entries, lives, spelling }: PageData, { word, guesses }: Round): Game {
  const game = createGame({ word: entries[word][0], lives, ...spelling });
  for (const guess of guesses) game.guess(guess);
  return game;
}

const isUnderWay = (data: PageData, round: Round): boolean =>
  round.guesses.length > 0 && gameOf(data, round).status === "playing";

function withRound(progress: Progress, round: Round): Progress {
  return { ...progress, rounds: { ...progress.rounds, [progress.current]: round } };
}

const withWord = (progress: Progress, word: number): Progress =>
  withRound(progress, { word, guesses: [], hints: [] });

/** The local date, as 2027-03-31. */
const dateOf = (now: Date): string =>
  new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** The days go through the whole list before a word comes again. */
function wordOfDay({ entries, id }: PageData, date: string): number {
  const order = dealWords([...entries.keys()], Math.floor(seededRandom(0, id)() * 2 ** 32));
  return order.at((Date.parse(date) / 86_400_000) % order.length) as number;
}

function dealFromList(data: PageData, progress: Progress, last = progress.used.at(-1)): Progress {
  const { category, seed } = progress;
  const all = [...data.entries.keys()];
  const order = [...all.slice(0, data.given), ...dealWords(all.slice(data.given), seed)];
  const pool = order.filter((word) => {
    const [, ...details] = data.entries[word];
    return !category || details.some((it) => it.category === category);
  });
  const used = new Set(progress.used);
  const unused = pool.filter((word) => !used.has(word));
  if (unused.length > 0)
    return withWord(progress, unused.find((word) => word !== last) ?? unused[0]);
  for (const word of pool) used.delete(word);
  return dealFromList(data, { ...progress, used: [...used], seed: (seed + 1) % 2 ** 32 }, last);
}

/** Follows a round that is over. With no word of its own left, a mode leads back to the list. */
export function nextRound(data: PageData, progress: Progress): Progress {
  if (progress.current === "list") return dealFromList(data, progress);
  const hasMissed = progress.current === "missed" && progress.missed.length > 0;
  return hasMissed ? withWord(progress, progress.missed[0]) : openMode(data, progress, "list");
}

/** Goes on with a mode's round, or starts one. A day's round stays, so that it is played once. */
export function openMode(data: PageData, before: Progress, mode: Mode, now = new Date()): Progress {
  const progress = { ...before, current: mode === "daily" ? dateOf(now) : mode };
  const round: Round | undefined = roundOf(progress);
  if (mode === "daily")
    return round ? progress : withWord(progress, wordOfDay(data, progress.current));
  return round && gameOf(data, round).status === "playing" ? progress : nextRound(data, progress);
}

/** Moves on from an earlier day's word, unless the player is in the middle of it. */
export function withNewDay(data: PageData, progress: Progress, now = new Date()): Progress {
  const stays = modeOf(progress) !== "daily" || isUnderWay(data, roundOf(progress));
  return stays ? progress : openMode(data, progress, "daily", now);
}

/** A round that has begun is played out first, or a change of category would save a streak. */
export function chooseCategory(data: PageData, progress: Progress, category: string): Progress {
  const chosen = { ...progress, category };
  return isUnderWay(data, roundOf(progress)) ? chosen : dealFromList(data, chosen);
}

/** Plays a guess in which there is no mistake, and counts the round if that ends it. */
export function withGuess(data: PageData, before: Progress, guess: string): Progress {
  const round = { ...roundOf(before), guesses: [...roundOf(before).guesses, guess] };
  const progress = withRound(before, round);
  const { status } = gameOf(data, round);
  if (status === "playing") return progress;
  const isWon = status === "won";
  const isOther = (word: number): boolean => word !== round.word;
  const others = progress.missed.filter(isOther);
  // The word is no secret now, so a round that waits with it goes. A day's word cannot change.
  const rounds = Object.entries(progress.rounds).filter(
    ([key, { word }]) => isOther(word) || key === progress.current || isDate(key),
  );
  return {
    ...progress,
    rounds: Object.fromEntries(rounds),
    used: [...progress.used.filter(isOther), round.word],
    missed: isWon ? others : [...others, round.word],
    played: progress.played + 1,
    wins: progress.wins + Number(isWon),
    streak: isWon ? progress.streak + 1 : 0,
  };
}

export function withHint(progress: Progress, letter: string): Progress {
  const round = roundOf(progress);
  return withRound(progress, { ...round, hints: [...new Set([...round.hints, letter])] });
}

export function firstProgress(data: PageData): Progress {
  const seed = data.seed ?? Math.floor(Math.random() * 2 ** 32);
  const nothing = { rounds: {}, used: [], missed: [], played: 0, wins: 0, streak: 0 };
  return dealFromList(data, { ...nothing, current: "list", category: "", seed });
}

/** Reads stored progress. It gives nothing if that is damaged in any way. */
export function parseProgress(data: PageData, text: string): Progress | undefined {
  const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;
  const isWord = (word: number): boolean => isCount(word) && word < data.entries.length;
  const isRound = ({ word, guesses, hints }: Round): boolean => {
    const game = gameOf(data, { word, guesses: [], hints });
    const isPlayed = (guess: string): boolean => ["hit", "miss"].includes(game.guess(guess));
    return isWord(word) && hints.every(isOneLetter) && guesses.every(isPlayed);
  };
  try {
    const progress: Progress = JSON.parse(text);
    const { current, rounds, category, seed, used, missed, played, wins, streak } = progress;
    const isSound =
      Object.keys(rounds).includes(current) &&
      Object.values(rounds).every(isRound) &&
      ["", ...categoriesOf(data)].includes(category) &&
      [seed, played, wins, streak].every(isCount) &&
      [used, missed].every((words) => words.every(isWord));
    return isSound ? progress : undefined;
  } catch {
    return undefined;
  }
}
