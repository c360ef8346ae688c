// The warnings that go with a report's figures.
import { formatNumber, formatPercent, oneLine, pluralize } from "../system/text.js";
import { SMALL_LIST } from "../words/limits.js";
import type { Contestant } from "./contestant.js";
import type { Comparison } from "./report.js";

/** `remedy` says how to play the rest. */
export function partialNote(contestant: Contestant, remedy: string): string[] {
  const { name, tally, gamesEnded, gamesPlanned, failure, wasPlayedByLength } = contestant;
  if (gamesEnded >= gamesPlanned) return [];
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
  return [sentences.filter(Boolean).join(" ")];
}

export function strategyNotes({ name, tally }: Contestant): string[] {
  const notes = [...tally.notes].sort().map((note) => `${name}: ${note}`);
  const abandoned = tally.forfeits.get("abandoned")?.count;
  if (tally.claimWasFalse)
    notes.push(
      `${name} claims to be deterministic but is not, so each game was played separately.`,
    );
  if (abandoned)
    notes.push(
      `${name} failed too often in a row, so ${pluralize(abandoned, "game")} went unplayed, and count as forfeits.`,
    );
  const refused = tally.forfeits.get("refused")?.count ?? 0;
  const others = tally.gameCount - refused;
  if (refused > 0)
    notes.push(
      `${name} or its server refused to play ${pluralize(refused, "game")}, which ${refused === 1 ? "counts" : "count"} as not won.${others > 0 ? ` It won ${formatPercent(tally.winCount / others)} of the other ${formatNumber(others)}.` : ""}`,
    );
  return notes;
}

export function smallListNote(contestants: readonly Contestant[]): string[] {
  const small = contestants
    .map(({ settings }) => settings)
    .find(({ words, known }) => words.sha256 === known.sha256 && known.size < SMALL_LIST);
  if (small === undefined) return [];
  return [
    `The strategies know the whole list of only ${pluralize(small.known.size, "word")}, which makes winning too easy. Add --known english, or another dictionary.`,
  ];
}

const PAIRS_NAMED = 3;

type Pair = Pick<Comparison, "a" | "b" | "words">;

/** The notes on pairs of strategies that did not play the same words. */
export function pairingNotes(
  compared: readonly Pair[],
  incomparable: readonly Pair[],
  contestants: readonly Contestant[],
): string[] {
  const wordsPlayed = new Map(contestants.map(({ name, tally }) => [name, tally.words]));
  const unshared = ({ a, b, words }: Pair): number =>
    (wordsPlayed.get(a) ?? 0) + (wordsPlayed.get(b) ?? 0) - 2 * words;
  const notesOn = (pairs: readonly Pair[], noteOn: (pair: Pair) => string): string[] => [
    ...pairs.slice(0, PAIRS_NAMED).map(noteOn),
    ...(pairs.length > PAIRS_NAMED
      ? [`The same goes for ${pluralize(pairs.length - PAIRS_NAMED, "more pair")}.`]
      : []),
  ];
  return [
    ...notesOn(
      compared.filter((pair) => unshared(pair) > 0),
      (pair) =>
        `${pair.a} and ${pair.b} are compared on the ${pluralize(pair.words, "word")} that they share; ${formatNumber(unshared(pair))} more are left out of that test, but count in their win rates.`,
    ),
    ...notesOn(
      incomparable,
      ({ a, b, words }) =>
        `${a} and ${b} have ${words === 0 ? "no words" : `only ${pluralize(words, "word")}`} in common, so they are not ranked or compared. To compare them, play both with the same --words, --seed, --games, --length and --holdout.`,
    ),
  ];
}
