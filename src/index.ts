// The public API. Every worker imports it, so all but the lightest parts load on first use.
import type { GameRecord } from "./game/record.js";
import type { Report } from "./results/report.js";
import type { PlayGameOptions } from "./run/play-game.js";
import type { EvaluateOptions } from "./run/user-options.js";
import type { ListSource } from "./words/load.js";
import type { ReadOptions } from "./words/read-options.js";

export type { ForfeitReason } from "./game/ending.js";
export * from "./game.js";
export { type FormatOptions, formatReport, type ReportFormat } from "./report/formats.js";
export type { Comparison, StrategyResult } from "./results/report.js";
export type { Progress } from "./run/user-options.js";
export type { EvaluateOptions, GameRecord, PlayGameOptions, ReadOptions, Report };

/** Plays strategies on the same words and ranks them, as `hangman bench` does. */
export async function evaluate(options: EvaluateOptions = {}): Promise<Report> {
  return (await import("./run/evaluate.js")).evaluate(options);
}

/** Plays one game, exactly as `evaluate` would with the same settings. */
export async function playGame(options: PlayGameOptions): Promise<GameRecord> {
  return (await import("./run/play-game.js")).playGame(options);
}

/** Reads a word list as every command does. The notes say what was merged, skipped or odd. */
export async function loadWords(
  list: ListSource,
  options: ReadOptions = {},
): Promise<{ words: string[]; notes: string[] }> {
  const [{ loadList }, { checkReading }] = await Promise.all([
    import("./words/load.js"),
    import("./words/read-options.js"),
  ]);
  const { content, notes } = await loadList(list, checkReading(options));
  return { words: content.words as string[], notes };
}
