// Finds the move in a model's reply. Where there is a doubt it finds none, and the model is asked again.
import { withoutReasoning } from "./reasoning-tags.js";
import type { Reply } from "./reply.js";

/** What the move must fit. */
export interface MoveRules {
  readonly pattern: string;
  readonly alphabet: readonly string[];
  readonly wordGuesses: boolean;
}

const LABEL = /(final )?guess(?: is)?[*_"'`}\s]{0,8}[:：](?:_{1,2}\s)?/gi;
/** A model that was trained to box its answer may do that in place of writing the label. */
const OTHER_LABEL = /\\boxed|^\W*letter\W*:/i;
/** No more than this is read after a label, so that a reply with very many labels stays quick. */
const CHARACTERS_READ = 400;

const PLACEHOLDER = /^\W*<letter>\W*$/;
const LATEX_COMMAND = /\\(?:[a-z]+|[()[\],;! ])/gi;
const HTML_ELEMENT = /<(\w+)>(.*?)<\/\1>|<\/\w+>/g;
/** Any other underscores are blanks, as in "_ _ e". */
const UNDERLINED = /(?<!\w)(_{1,2})(\p{L}+)\1(?!\w)/gu;
const OPENING_MARKS = /^[\s*`"'“‘«「[({}<$~:]*/;
const CLOSING_MARKS = /^(?:_{1,2}(?!_))?(?:\s*[*`"'”’»」\])}>$])*/;
const INTRODUCTION = /^(?:the )?(?:letter|word)\b/;

const LETTER = /[\p{L}\p{M}]/u;
const NO_MORE_WORDS = /^[^\p{L}\p{M}\d_]*$/u;
const EXPLANATION = /^(?:\s*[(（,，;:。—–]|[.!]\s|\s+(?:-+\s|because\b|since\b))/;
/** As in "e, or t", "e, t, a" and "e. No, wait". */
const SECOND_THOUGHT =
  /^\P{L}*(?:(?:or|maybe|perhaps|wait|actually)\b|no[,.!]|\p{L}(?:\P{L}*$|["'*`]*(?:,| or | and )))/u;

/** Whether a move that is followed by this text stands by itself. */
function standsAlone(move: string, after: string): boolean {
  const rest = after.replace(CLOSING_MARKS, "");
  if (NO_MORE_WORDS.test(rest)) return true;
  const isPronoun = move === "i" && after.startsWith(",");
  return EXPLANATION.test(rest) && !SECOND_THOUGHT.test(rest) && !isPronoun;
}

/** The start of the line, if it has letters where the pattern has, and the same spaces and signs. */
function moveShapedLike(pattern: string, line: string): string | undefined {
  const shape = Array.from(pattern);
  const characters = Array.from(line).slice(0, shape.length);
  const fits = shape.every((shown, at) =>
    shown === "_" || LETTER.test(shown)
      ? LETTER.test(characters[at] ?? "")
      : shown === characters[at],
  );
  const move = characters.join("");
  return fits && standsAlone(move, line.slice(move.length)) ? move : undefined;
}

const firstLineOf = (text: string): string => text.replace(OPENING_MARKS, "").split("\n")[0];

/** The move that some text starts with, past any Markdown, LaTeX or quotes. */
function moveAtStart(text: string, rules: MoveRules): string | undefined {
  const plain = text
    .replace(LATEX_COMMAND, " ")
    .replace(HTML_ELEMENT, "$2")
    .replace(UNDERLINED, "$2")
    // Where there is a dotless ı, the capital I belongs to it.
    .toLocaleLowerCase(rules.alphabet.includes("ı") ? "tr" : "en")
    .normalize();
  const line = firstLineOf(plain);
  const patterns = rules.wordGuesses ? [rules.pattern, "_"] : ["_"];
  return [firstLineOf(line.replace(INTRODUCTION, "")), line]
    .flatMap((start) => patterns.map((pattern) => moveShapedLike(pattern, start)))
    .find(Boolean);
}

function labelledMove(answer: string, rules: MoveRules): string | undefined {
  const labels = [...answer.matchAll(LABEL)];
  // "If that misses, my next guess: t" is prose, if the reply has the form that was asked for as well.
  const proper = labels.filter(([label, final]) => final || label.startsWith("G"));
  for (const { 0: label, 1: final, index } of (proper.length > 0 ? proper : labels).reverse()) {
    const after = answer.slice(index + label.length, index + label.length + CHARACTERS_READ);
    if (PLACEHOLDER.test(after.split("\n")[0])) continue;
    const move = moveAtStart(after, rules);
    const endsPhrase = !final && /\p{L} $/u.test(answer.slice(Math.max(0, index - 2), index));
    // "Why This Guess:" is a heading. After any other label, the model has left its earlier moves.
    if (move !== undefined || !endsPhrase) return move;
  }
  return undefined;
}

function unlabelledMove(answer: string, rules: MoveRules): string | undefined {
  const lastLine = answer.split("\n").findLast((line) => LETTER.test(line)) ?? "";
  const at = lastLine.search(OTHER_LABEL);
  return at < 0 ? undefined : moveAtStart(lastLine.slice(at, at + CHARACTERS_READ), rules);
}

/** The letter, or where allowed the word, that the model settled on. It may have been guessed before. */
export function moveIn(reply: Reply, rules: MoveRules): string | undefined {
  if (reply.wasCut || reply.wasRefused || reply.failure) return undefined;
  // Some servers put a finished answer in the reasoning field, and leave the content empty.
  const answer = withoutReasoning(reply.text.trim() || reply.reasoning);
  return labelledMove(answer, rules) ?? unlabelledMove(answer, rules);
}
