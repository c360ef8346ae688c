import { on } from "node:events";
import { Worker } from "node:worker_threads";
import type { Command } from "@commander-js/extra-typings";
import type { Analysis } from "../embed/analysis.js";
import { IndexAnalyzer } from "../embed/index-analyzer.js";
import { type CheckedPuzzle, checkPuzzle } from "../embed/puzzle.js";
import { WrittenForms, withDottedCircles } from "../embed/written-forms.js";
import { MAX_LIVES } from "../game/rules.js";
import { type Solution, solutionTable } from "../play/solution-table.js";
import { readPattern } from "../play/typed-pattern.js";
import { checkSettings } from "../run/checked-settings.js";
import type { EvaluateOptions } from "../run/user-options.js";
import { badOption } from "../system/errors.js";
import { builtFile } from "../system/package.js";
import { pluralize, printable, quote } from "../system/text.js";
import { loadLists, packLists } from "../words/lists.js";
import { isLetter, normalize } from "../words/spelling.js";
import * as flags from "./flags.js";
import { Interrupted, type Io } from "./io.js";
import { withProgressBar } from "./progress.js";
import type { SearchMessage, SearchTask } from "./solve-worker.js";

interface SolveFlags extends EvaluateOptions {
  readonly missed?: string;
  readonly exact?: boolean;
  readonly all?: boolean;
  readonly format?: "table" | "json";
}

/** An estimate copes with an unknown accent, but says nothing about another script. */
function checkScript(pattern: string, alphabet: readonly string[]): void {
  const shown = Array.from(pattern).filter(isLetter);
  const isFamiliar = (letter: string): boolean =>
    alphabet.includes(letter) || (/\p{sc=Latin}/u.test(letter) && alphabet.includes("a"));
  if (shown.length === 0 || shown.some(isFamiliar)) return;
  throw badOption(
    `No known word has the letter ${quote(shown[0])}. Give a list in your word's language with --known.`,
  );
}

function puzzleWith(pattern: string, missed: string, lives: number): CheckedPuzzle {
  const puzzle = checkPuzzle({ pattern, missed }, MAX_LIVES);
  const misses = MAX_LIVES - puzzle.livesLeft;
  if (misses < lives) return { ...puzzle, livesLeft: lives - misses };
  throw badOption(
    `A game with ${pluralize(lives, "life", "lives")} is over after ${pluralize(misses, "miss", "misses")}. Give --lives the lives at the start of the game, not those that are left.`,
  );
}

/** Adds the chances of winning. An interrupt ends the search, with the best that is known by then. */
async function search(
  io: Io,
  analysis: Analysis,
  task: SearchTask,
): Promise<Pick<Solution, "analysis" | "search">> {
  const signal = io.environment.catchInterrupts();
  const worker = new Worker(builtFile("src/cli/solve-worker"), { workerData: task });
  let soFar = analysis;
  try {
    await withProgressBar(io, async (showProgress) => {
      for await (const [message] of on(worker, "message", { signal })) {
        const { found, progress }: SearchMessage = message;
        soFar = { ...analysis, ...found };
        if (!progress) return;
        showProgress?.(...progress, `letters searched; best so far: ${found.best}`);
      }
    });
    return { analysis: soFar, search: "finished" };
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
    io.exitCode = signal.reason instanceof Interrupted ? signal.reason.exitCode : 1;
    return { analysis: soFar, search: "stopped" };
  } finally {
    await worker.terminate();
  }
}

async function solve(io: Io, typed: string, given: SolveFlags): Promise<void> {
  const { missed = "", exact = false, all = false, format, words, known = words, ...rest } = given;
  const settings = checkSettings({ ...rest, words: known });
  const { reading } = settings;
  const wantsWinChances = exact || given.lives !== undefined;
  const lives = wantsWinChances ? settings.lives : MAX_LIVES;
  const puzzle = puzzleWith(readPattern(typed, reading), normalize(missed, reading), lives);
  const lists = await loadLists(settings, io.note);
  const { index } = packLists(lists, reading);
  checkScript(puzzle.pattern, index.alphabet.letters);
  const analyzer = new IndexAnalyzer(index);
  const plain = analyzer.analyze(puzzle);
  const found =
    wantsWinChances && plain.candidates > 0
      ? await search(io, plain, { packed: index.packed, puzzle, exact })
      : { analysis: plain, search: wantsWinChances ? ("finished" as const) : null };
  const forms = new WrittenForms(reading, lists.source);
  const written = plain.words.map((word) => forms.lowerCase(word));
  if (format === "json") {
    if (wantsWinChances && plain.candidates === 0)
      io.note("No known word fits, so there are no win chances.");
    io.printLines([JSON.stringify({ ...found.analysis, words: written }, null, 2)]);
    return;
  }
  const solution = {
    ...found,
    puzzle,
    words: written,
    isWeighted: plain.words.some((word) => lists.weights?.of(word)),
    hint: plain.candidates === 0 ? analyzer.hintByWords(puzzle) : undefined,
  };
  io.printLines(solutionTable(solution, (text) => printable(withDottedCircles(text)), all));
}

export function define(program: Command, io: Io): void {
  flags
    .listCommand(program, "solve")
    .description("suggest the best letters to guess next in a puzzle")
    .argument("<pattern>", "the word so far, with _ or . or ? or * for each blank")
    .option("--missed <letters>", "the letters that are not in the word")
    .option(
      "--lives <n>",
      "the lives at the start of the game; adds each letter's chance of winning",
      flags.number,
    )
    .option("--exact", "search every letter, to prove the best (default lives: 6); it can be slow")
    .option("--all", "show every letter, and every word that fits")
    .addOption(flags.wordsFlag())
    .addOption(flags.knownFlag())
    .addOption(flags.weightsFlag())
    .addOption(flags.weightColumnFlag())
    .addOption(flags.formatFlag(["table", "json"]))
    .action((typed, options) => solve(io, typed, options));
}
