import { findSource, type Source } from "../plugin/source.js";
import { describeGame, type GameRecord } from "../results/game.js";
import { auditDeterminism } from "../run/audit.js";
import { checkSettings, type GameOptions, type StrategySource } from "../run/settings.js";
import { Solo, type SoloTerms } from "../run/solo.js";
import { HangmanError } from "../system/errors.js";
import { counted, quoted } from "../system/text.js";
import { loadAndTell } from "../words/load.js";
import { type Course, layCourse } from "./course.js";

export type CheckOptions = Omit<GameOptions, "known" | "holdout">;

export interface Check {
  readonly name: string;
  readonly ok: boolean;
  /** What was tried, or what went wrong. */
  readonly detail: string;
}

export interface CheckResult {
  readonly strategy: string;
  /** Whether every check passed. */
  readonly ok: boolean;
  /** In the order run. After a timeout or a crash, the rest are not run. */
  readonly checks: readonly Check[];
}

function legality(name: string, games: readonly GameRecord[]): Check {
  const forfeit = games.find(({ outcome }) => outcome === "forfeit");
  const wins = games.filter(({ outcome }) => outcome === "won").length;
  return {
    name,
    ok: !forfeit,
    detail: forfeit ? describeGame(forfeit) : `${counted(games.length, "game")}, ${wins} won`,
  };
}

async function determinism(
  solo: Solo,
  { index, known, unknown }: Course,
  seed: number,
): Promise<Check> {
  const name = "determinism claim";
  if (!solo.session.deterministic) return { name, ok: true, detail: "none made" };
  for (const slots of [index.knownSlots, known, unknown]) {
    const { mismatch, faults } = await auditDeterminism(solo.session, index, slots, seed);
    if (faults.length > 0) return { name, ok: false, detail: faults[0].error };
    if (mismatch !== undefined) {
      return {
        name,
        ok: false,
        detail: `played ${quoted(mismatch)} in two ways. A deterministic guess depends on the view alone.`,
      };
    }
  }
  return { name, ok: true, detail: "holds on a sample" };
}

function repeatability(first: readonly GameRecord[], again: readonly GameRecord[]): Check {
  const name = "same seed, same games";
  const guessesOf = new Map(first.map(({ word, guesses }) => [word, guesses]));
  const changed = again.find(({ word, guesses }) => guessesOf.get(word) !== guesses);
  if (!changed) return { name, ok: true, detail: `${counted(again.length, "game")} replayed` };
  const detail = `played ${quoted(changed.word)} in two ways. Keep no state between games, and use no randomness but that given for the game.`;
  return { name, ok: false, detail };
}

/** The checks one by one. Each `start` is a fresh copy of the strategy. */
async function* runChecks(
  course: Course,
  terms: SoloTerms,
  start: (lives: number) => Promise<Solo>,
): AsyncGenerator<Check> {
  const { known, unknown, phrases, index } = course;
  const solo = await start(terms.lives);
  yield {
    name: "starts",
    ok: true,
    detail: solo.session.deterministic ? "deterministic" : "not deterministic",
  };
  const games: GameRecord[] = [];
  for (const [name, slots] of Object.entries({
    "legal guesses": known,
    "unknown words": unknown,
    phrases,
  })) {
    const played = await solo.playAll(slots);
    games.push(...played);
    yield legality(name, played);
  }
  yield await determinism(solo, course, terms.seed);
  // In the opposite order, so that state carried from game to game shows.
  yield repeatability(
    games,
    await (await start(terms.lives)).playAll([...known, ...unknown, ...phrases].reverse()),
  );
  yield legality("long games", await (await start(index.alphabet.letters.length)).playAll(unknown));
}

async function checkSource(source: Source, course: Course, terms: SoloTerms): Promise<CheckResult> {
  const checks: Check[] = [];
  let solo: Solo | undefined;
  const start = async (lives: number): Promise<Solo> => {
    await solo?.close();
    solo = await Solo.start(source, course.index, { ...terms, lives });
    return solo;
  };
  try {
    for await (const check of runChecks(course, terms, start)) {
      checks.push(check);
      if (solo?.session.ledger.hasGivenUp) break;
    }
  } catch (thrown) {
    if (!(thrown instanceof HangmanError) || thrown.code === "BAD_OPTION") throw thrown;
    checks.push({ name: "starts", ok: false, detail: thrown.message });
  } finally {
    await solo?.close();
  }
  return { strategy: solo?.entrant.name ?? source.name, ok: checks.every(({ ok }) => ok), checks };
}

/** Checks strategies in turn, on one course. */
export async function* checkAll(
  strategies: readonly StrategySource[],
  options: CheckOptions,
): AsyncGenerator<CheckResult> {
  const choices = checkSettings(options);
  const sources = strategies.map(findSource);
  const { content } = await loadAndTell(choices.words, choices.reading, options.onNote);
  const course = layCourse(content.words, choices.seed, choices.reading);
  const terms = { ...choices, threads: 1, patience: 1, signal: options.signal };
  for (const source of sources) yield await checkSource(source, course, terms);
}
