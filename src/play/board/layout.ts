// Turns what the board shows into lines that fit the window.
import wrapAnsi from "wrap-ansi";
import type { ReviewRow } from "../../embed/advice.js";
import { type GameFields, missesOf } from "../../embed/game.js";
import type { WrittenForms } from "../../embed/written-forms.js";
import { type Colors, columns as lineUp, padEnd, widthOf } from "../../report/terminal.js";
import { printable } from "../../system/text.js";
import type { Appearance } from "../frontend.js";
import { drawGallows, SEVEN_PARTS, SIX_PARTS } from "../gallows.js";
import { flow, spacedWord } from "../spaced-word.js";
import type { Size } from "./terminal.js";

export interface ShownGame extends GameFields {
  readonly writtenForms: WrittenForms;
  /** The letters to offer. */
  readonly letters: readonly string[];
  /** Whether to number the blanks. */
  readonly showsPlaces?: boolean;
}

/** A round's review. If it is too long for the window, each page has some of its rows. */
interface ReviewTable {
  readonly rows: readonly ReviewRow[];
  readonly page: number;
}

export interface Board {
  readonly category?: string;
  readonly score: string;
  readonly game?: ShownGame;
  readonly table?: ReviewTable;
  readonly messages: readonly string[];
  /** A question, and what has been typed so far. */
  readonly entry?: string;
  /** Each key, and what it does. */
  readonly keys: Readonly<Record<string, string>>;
}

interface Layout {
  readonly hasGaps: boolean;
  readonly hasGallows: boolean;
  readonly hasAlphabet: boolean;
}

/** The first that fits the window's height is used. */
const LAYOUTS: readonly Layout[] = [
  { hasGaps: true, hasGallows: true, hasAlphabet: true },
  { hasGaps: false, hasGallows: true, hasAlphabet: true },
  { hasGaps: false, hasGallows: false, hasAlphabet: true },
  { hasGaps: false, hasGallows: false, hasAlphabet: false },
];

/** Each column of a review: its heading, and `l` or `r` for its alignment. */
const REVIEW_COLUMNS: Record<keyof ReviewRow, readonly [string, string]> = {
  turn: ["Turn", "r"],
  guess: ["Guess", "l"],
  pattern: ["Word", "l"],
  livesLeft: ["Lives", "r"],
  candidates: ["Words left", "r"],
  chance: ["Chance", "r"],
  better: ["Better", "l"],
};
/** The columns that a narrow window drops, in turn. */
const SPARE_COLUMNS = ["livesLeft", "pattern", "candidates"];

const WIDEST = 76;
const GALLOWS_WIDTH = 11;
const NARROWEST_BESIDE_GALLOWS = 18;
const LETTERS_IN_A_ROW = 13;
const MOST_HEARTS = 12;

const wrap = (text: string, width: number): string[] =>
  wrapAnsi(text, width, { hard: true }).split("\n");

/** A hit is in brackets and a miss is a dot, so that they differ without colour too. */
function alphabetRows(
  { guessed, missed, writtenForms, letters }: ShownGame,
  width: number,
  colors: Colors,
): string[] {
  const cells = [...new Set([...letters, ...guessed])].map((letter) => {
    const shown = writtenForms.show(letter);
    if (missed.includes(letter)) return colors.red(padEnd(" ·", widthOf(shown) + 2));
    return guessed.includes(letter) ? colors.green(`[${shown}]`) : ` ${shown} `;
  });
  // A long alphabet, such as kana, takes the whole width, or it would be too tall to show.
  const perRow = cells.length > 4 * LETTERS_IN_A_ROW ? cells.length : LETTERS_IN_A_ROW;
  return flow(cells, "", Math.min(width, perRow * widthOf(cells[0])));
}

function statusRows(
  { missed, missedWords, livesLeft, writtenForms }: ShownGame,
  width: number,
  colors: Colors,
): string[] {
  const misses = [...missed, ...missedWords].map((guess) => printable(writtenForms.show(guess)));
  const hearts = livesLeft <= MOST_HEARTS ? colors.red("♥".repeat(livesLeft)) : "";
  return [
    ...wrap(`Misses: ${colors.red(misses.join(" "))}`, width),
    ...wrap(`Lives: ${livesLeft} ${hearts}`, width),
  ];
}

/** The gallows, with the alphabet, the misses and the lives beside it. */
function panel(game: ShownGame, width: number, layout: Layout, appearance: Appearance): string[] {
  const { colors, showsArt } = appearance;
  const hasGallows =
    showsArt && layout.hasGallows && width >= GALLOWS_WIDTH + NARROWEST_BESIDE_GALLOWS;
  const room = hasGallows ? width - GALLOWS_WIDTH : width;
  const alphabet = layout.hasAlphabet ? alphabetRows(game, room, colors) : [];
  const status = statusRows(game, room, colors);
  if (!hasGallows) return [...alphabet, ...(layout.hasGaps ? [""] : []), ...status];
  const [misses, livesLeft] = [missesOf(game), game.livesLeft];
  const gallows = drawGallows(misses + livesLeft < 7 ? SIX_PARTS : SEVEN_PARTS, {
    misses,
    livesLeft,
  });
  const spare = gallows.length - alphabet.length - status.length;
  const beside = [...(spare > 1 ? [""] : []), ...alphabet, ...(spare > 0 ? [""] : []), ...status];
  return Array.from(
    { length: Math.max(gallows.length, beside.length) },
    (_, row) => padEnd(gallows[row] ?? "", GALLOWS_WIDTH) + (beside[row] ?? ""),
  );
}

function reviewLines(rows: readonly ReviewRow[], width: number, dropped = 0): string[] {
  const kept = Object.entries(REVIEW_COLUMNS).filter(
    ([name]) => !SPARE_COLUMNS.slice(0, dropped).includes(name),
  );
  const lines = lineUp(
    [
      kept.map(([, [title]]) => title),
      ...rows.map((row) => kept.map(([name]) => row[name as keyof ReviewRow])),
    ],
    kept.map(([, [, alignment]]) => alignment).join(""),
  );
  if (lines.every((line) => widthOf(line) <= width)) return lines;
  if (dropped < SPARE_COLUMNS.length) return reviewLines(rows, width, dropped + 1);
  return lines.map((line) => wrapAnsi(line, width, { hard: true, trim: false }).split("\n")[0]);
}

/** The table in at most `height` lines, or in three if that is less. */
function reviewPage(table: ReviewTable, width: number, height: number, colors: Colors): string[] {
  const [titles, ...lines] = reviewLines(table.rows, width);
  if (lines.length < height) return [colors.bold(titles), ...lines];
  const size = Math.max(1, height - 2);
  const pages = Math.ceil(lines.length / size);
  const page = table.page % pages;
  const more = `${colors.bold("Space")} ${colors.dim(`more (${page + 1} of ${pages})`)}`;
  return [colors.bold(titles), ...lines.slice(page * size, (page + 1) * size), more];
}

function heading({ category, score }: Board, width: number, colors: Colors): string[] {
  const title = colors.bold(category ? `Category: ${printable(category)}` : "Hangman");
  const room = Math.min(width, GALLOWS_WIDTH + 3 * LETTERS_IN_A_ROW) - widthOf(score);
  if (widthOf(title) + 2 <= room) return [padEnd(title, room) + score];
  return [...wrap(title, width), ...wrap(score, width)];
}

export function layOut(board: Board, { columns, rows }: Size, appearance: Appearance): string[] {
  const { game, table, entry } = board;
  const { colors } = appearance;
  const margin = columns > WIDEST ? "  " : "";
  // The last column stays empty, since clearing the rest of a line would erase it.
  const width = Math.max(1, Math.min(columns - 1, WIDEST));
  const word = game ? spacedWord(game.display, width, colors, game.showsPlaces) : [];
  const messages = board.messages.flatMap((message) => wrap(message, width));
  const question = entry === undefined ? [] : wrap(entry, width);
  const keys = flow(
    Object.entries(board.keys).map(([key, effect]) => `${colors.bold(key)} ${colors.dim(effect)}`),
    "   ",
    width,
  );
  const top = heading(board, width, colors);
  const spareRows = rows - top.length - messages.length - keys.length;
  const review = table ? reviewPage(table, width, spareRows, colors) : [];
  const linesFor = (layout: Layout, shownMessages = messages): string[] => {
    const text = [...shownMessages, ...question];
    const sections = [
      top,
      review,
      game ? panel(game, width, layout, appearance) : [],
      word,
      // An empty line keeps the keys from jumping when a message comes.
      text.length > 0 ? text : [""],
      keys,
    ].filter((section) => section.length > 0);
    return sections.flatMap((section, at) =>
      layout.hasGaps && at > 0 ? ["", ...section] : section,
    );
  };
  const tightest = LAYOUTS[LAYOUTS.length - 1];
  const layout = LAYOUTS.find((each) => linesFor(each).length <= rows) ?? tightest;
  const excess = Math.max(0, linesFor(layout).length - rows);
  const lines = linesFor(layout, messages.slice(0, Math.max(1, messages.length - excess)));
  return lines.slice(-rows).map((line) => margin + line);
}
