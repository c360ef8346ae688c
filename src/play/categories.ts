import { badOption, HangmanError } from "../system/errors.js";
import { printable, quote, truncate } from "../system/text.js";
import type { WordDetails } from "../words/details.js";
import type { Lists } from "../words/lists.js";
import { listLabel } from "../words/load.js";
import type { Reading } from "../words/read-options.js";
import { normalize } from "../words/spelling.js";
import { WordText } from "../words/word-text.js";

const MOST_LISTED = 50;

export interface DetailChoice {
  readonly reading: Reading;
  /** The only category to play. */
  readonly category?: string;
  /** Whether to show categories and clues even without their flags. */
  readonly showsAllDetails: boolean;
  readonly onNote: (note: string) => void;
}

function unknownCategory(label: string, asked: string, all: readonly WordDetails[]): HangmanError {
  const names = [...new Set(all.flatMap(({ category }) => category ?? []))];
  const listed = names.slice(0, MOST_LISTED).map((name) => printable(truncate(name, 40)));
  const remedy =
    names.length > 0
      ? `Choose one of: ${listed.join(", ")}${names.length > MOST_LISTED ? ", …" : "."}`
      : "It has no categories. Name their column with --category-column, or put headings such as Animals: above the words.";
  return new HangmanError("NO_WORDS", `${label} has no category ${quote(asked)}. ${remedy}`);
}

/** Keeps the secrets of the chosen category, and tells what is to be shown with each word. */
export function withDetails(
  lists: Lists,
  { reading, category: asked, showsAllDetails, onNote }: DetailChoice,
): { lists: Lists; detailsOf: (word: string) => readonly WordDetails[] } {
  const { name, details, content, unusedColumns } = lists.source;
  const clueColumn = reading.details?.clue;
  const all = (): WordDetails[] => content.words.flatMap((word) => details?.get(word) ?? []);
  if (clueColumn !== undefined && !all().some(({ clue }) => clue)) {
    throw badOption(
      `${listLabel(name)} has no clues under ${quote(clueColumn)}. Give --clue the heading or the number of a column, or the name of a field.`,
    );
  }
  const { categoryColumn } = reading;
  if (categoryColumn !== undefined && !all().some(({ category }) => category)) {
    throw badOption(
      `${listLabel(name)} has no categories under ${quote(categoryColumn)}. Give --category-column the heading or the number of a column, or the name of a field.`,
    );
  }
  if (unusedColumns)
    onNote(
      `${listLabel(name)}: The game does not use column ${unusedColumns}. To show a column, give its name or number to --clue or --category-column.`,
    );
  const isChosen = ({ category = "" }: WordDetails): boolean =>
    asked === undefined || normalize(category, reading) === normalize(asked, reading);
  const detailsOf = (word: string): WordDetails[] =>
    (details?.get(word) ?? []).filter(isChosen).map(({ category, clue }) => ({
      category: showsAllDetails || (asked ?? categoryColumn) !== undefined ? category : undefined,
      clue: showsAllDetails || clueColumn !== undefined ? clue : undefined,
    }));
  if (asked === undefined) return { lists, detailsOf };
  const secrets = content.words.filter((word) => detailsOf(word).length > 0);
  if (secrets.length === 0) throw unknownCategory(listLabel(name), asked, all());
  return { lists: { ...lists, secrets: WordText.ofWords(secrets) }, detailsOf };
}
