// The warnings that go with a report's figures, and their English.
import { formatNumber, formatPercent, oneLine, pluralize } from "../system/text.js";
import type { Contestant } from "./contestant.js";

export type Note =
  /** A strategy's own words. */
  | { code: "own"; name: string; text: string }
  /** `remedy` says how to play the rest. */
  | { code: "partial"; contestant: Contestant; remedy: string }
  | { code: "not deterministic"; name: string }
  | { code: "abandoned"; name: string; games: number }
  | { code: "refused"; name: string; games: number; wins: number; others: number }
  | { code: "no baseline"; name: string }
  | { code: "small list"; words: number }
  | { code: "unshared words"; a: string; b: string; words: number; unshared: number }
  | { code: "incomparable"; a: string; b: string; words: number }
  | { code: "more pairs"; count: number }
  | { code: "given twice"; path: string }
  | { code: "cut short"; path: string; line: number }
  | { code: "repeats"; path: string; games: number }
  | { code: "missing shards"; path: string; named: readonly string[]; count: number }
  | { code: "runs differ"; detail: string; first: string }
  | { code: "other lives"; path: string; lives: number; first: string; firstLives: number }
  | { code: "other weights"; names: string }
  | { code: "weighed afterwards"; names: string; list: string };

function describePartial(contestant: Contestant, remedy: string): string {
  const { name, tally, gamesEnded, gamesPlanned, failure, wasPlayedByLength } = contestant;
  const planned = pluralize(gamesPlanned, "game");
  const uncounted = gamesEnded - tally.gameCount;
  const sentences = [
    tally.gameCount > 0
      ? `${name} is partial: its figures are from ${formatNumber(tally.gameCount)} of its ${planned}.`
      : `${name} is left out, as ${gamesEnded > 0 ? "it has not finished the first" : "it has none"} of its ${planned}.`,
    uncounted > 0 &&
      `${pluralize(uncounted, "more game")} ended while an earlier one was unfinished, and ${uncounted === 1 ? "is" : "are"} left out so that quick games do not skew the figures.`,
    wasPlayedByLength &&
      tally.gameCount > 0 &&
      "An older release played them in order of length, so they are not a fair sample, and the figures may be far off.",
    failure && `It was stopped by this error: ${oneLine(failure.message).replace(/\.$/, "")}.`,
    remedy,
  ];
  return sentences.filter(Boolean).join(" ");
}

export function describeNote(note: Note): string {
  switch (note.code) {
    case "own":
      return `${note.name}: ${note.text}`;
    case "partial":
      return describePartial(note.contestant, note.remedy);
    case "not deterministic":
      return `${note.name} claims to be deterministic but is not, so each game was played separately.`;
    case "abandoned":
      return `${note.name} failed too often in a row, so ${pluralize(note.games, "game")} went unplayed, and count as forfeits.`;
    case "refused":
      return `${note.name} or its server refused to play ${pluralize(note.games, "game")}, which ${note.games === 1 ? "counts" : "count"} as not won.${note.others > 0 ? ` It won ${formatPercent(note.wins / note.others)} of the other ${formatNumber(note.others)}.` : ""}`;
    case "no baseline":
      return `There are no verdicts, since the baseline ${note.name} has no result.`;
    case "small list":
      return `The strategies know the whole list of only ${pluralize(note.words, "word")}, which makes winning too easy. Add --known english, or another dictionary.`;
    case "unshared words":
      return `${note.a} and ${note.b} are compared on the ${pluralize(note.words, "word")} that they share; ${formatNumber(note.unshared)} more are left out of that test, but count in their win rates.`;
    case "incomparable":
      return `${note.a} and ${note.b} have ${note.words === 0 ? "no words" : `only ${pluralize(note.words, "word")}`} in common, so they are not ranked or compared. To compare them, play both with the same --words, --seed, --games, --length, --holdout and --shard.`;
    case "more pairs":
      return `The same goes for ${pluralize(note.count, "more pair")}.`;
    case "given twice":
      return `${note.path} was given twice, and counts once.`;
    case "cut short":
      return `${note.path}, line ${note.line} is cut short, and is left out.`;
    case "repeats":
      return `${note.path} repeats ${pluralize(note.games, "game")}; each counts once.`;
    case "missing shards":
      return `The run in ${note.path} is partial: it is missing shard ${note.named.join(", ")}${note.count > note.named.length ? ", …" : ""}.`;
    case "runs differ":
      return `The runs differ (${note.detail}). The settings shown are those of ${note.first}.`;
    case "other lives":
      return `${note.path} is left out: its games had ${note.lives} lives, and cannot be compared with those of ${note.first}, which had ${note.firstLives}.`;
    case "other weights":
      return `There is no weighted win rate for ${note.names}, since the runs do not have the same weights. To weigh them all alike, add --weights <list>.`;
    case "weighed afterwards":
      return `The games were weighed afterwards: ${note.names} played without the weights in ${note.list}.`;
  }
}

/** A Python solver's note on other data, without the doubt that a report's Overlap line states. */
export const withoutDoubt = (text: string): string =>
  text.replace(/, so we cannot tell whether it has seen these words\.$/, ".");
