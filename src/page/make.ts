// Writes a list and the game that plays it as one HTML file.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import escapeHtml from "escape-html";
import { keysFor } from "../embed/word-list.js";
import { WrittenForms } from "../embed/written-forms.js";
import { withDetails } from "../play/categories.js";
import {
  englishFor,
  noWordsOfBand,
  startRater,
  suggestLocale,
  wordsToDeal,
} from "../play/session.js";
import type { Band } from "../rate/rating.js";
import type { Settings } from "../run/checked-settings.js";
import { HangmanError } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { formatNumber } from "../system/text.js";
import { BUNDLED_LISTS } from "../words/bundled.js";
import { checkWord, type Lists, loadLists, packLists } from "../words/lists.js";
import { type Entry, type PageData, packSorted } from "./data.js";

const MAX_PLAYED = 200_000;
const MAX_KNOWN = 500_000;
const MAX_MEGABYTES = 10;
const FEWER_WORDS = "Choose fewer with --category, --length or --match, or split the list.";

export interface PageSettings extends Settings {
  readonly title: string;
  /** The first rounds' secrets, as they were typed. */
  readonly given: readonly string[];
  readonly category?: string;
  readonly difficulty?: Band;
  readonly showsArt: boolean;
  /** Whether `seed` deals the words, so that every player gets the same order. */
  readonly isSeeded: boolean;
}

function requireAtMost(count: number, most: number, what: string, remedy: string): void {
  if (count <= most) return;
  throw new HangmanError(
    "LIMIT_EXCEEDED",
    `A page holds at most ${formatNumber(most)} ${what}, and this one would have ${formatNumber(count)}. ${remedy}`,
  );
}

async function chooseWords(lists: Lists, settings: PageSettings): Promise<string[]> {
  const { reading, length, difficulty } = settings;
  const packed = packLists({ secrets: lists.secrets, known: lists.secrets }, reading);
  const words = Array.from(wordsToDeal(packed, lists.source.name, length), packed.index.word);
  requireAtMost(words.length, MAX_PLAYED, "words to play", FEWER_WORDS);
  if (!difficulty) return words;
  const ratings = await (await startRater(lists, settings)).rate(words);
  const suitable = words.filter((_, at) => ratings[at].band === difficulty);
  if (suitable.length === 0) throw noWordsOfBand(lists, difficulty);
  return suitable;
}

async function gatherData(
  settings: PageSettings,
): Promise<{ data: Omit<PageData, "id">; hasBundledWords: boolean }> {
  const { reading, title, lives, showsArt } = settings;
  const spelling = { locale: reading.locale, foldAccents: reading.foldAccents };
  const given = [...new Set(settings.given.map((word) => checkWord(word, spelling)))];
  suggestLocale(settings.given, settings);
  const { lists, detailsOf } = withDetails(await loadLists(settings, settings.onNote), {
    ...settings,
    showsAllDetails: true,
  });
  const words = [...new Set([...given, ...(await chooseWords(lists, settings))])];
  const forms = new WrittenForms(spelling, lists.source);
  for (const word of settings.given) forms.learn(word);

  // Words of the list that are not played stay out of the page, even as words that hints know.
  const english = await englishFor(lists, settings);
  const dictionary = (settings.known === null ? english : lists.known)?.words ?? [];
  const known = [...new Set([...dictionary, ...words])];
  requireAtMost(known.length, MAX_KNOWN, "words for hints", "Give --known a shorter list.");
  const data = {
    title,
    entries: words.map((word): Entry => [forms.written(word), ...detailsOf(word)]),
    given: given.length,
    keys: keysFor(words, spelling, words.slice(0, given.length + 1)),
    lives,
    spelling,
    showsArt,
    seed: settings.isSeeded ? settings.seed : undefined,
    known: gzipSync(packSorted(known)).toString("base64"),
  };
  const isBundled = [lists.source.name, lists.knownName].some((name) => BUNDLED_LISTS.has(name));
  return { data, hasBundledWords: isBundled || english !== undefined };
}

const read = (path: string): string => readFileSync(packageFile(path), "utf8");
const built = (name: string): string => read(`dist/src/page/${name}`);
const sha256 = (text: string): string => createHash("sha256").update(text).digest("base64");

/** With no `<` in it, nothing can end its element. */
const jsonElement = (id: string, value: unknown): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

function htmlOf(data: PageData, licences: string): string {
  // A browser hashes what it has parsed, in which every line ends in \n.
  const [script, style] = ["app.js", "style.css"].map((name) => built(name).replaceAll("\r", ""));
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${sha256(script)}'`,
    `style-src 'sha256-${sha256(style)}'`,
    "worker-src blob:",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(data.title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This game needs JavaScript. Save the file, and open it in a web browser.</noscript>
<div id="app"></div>
${jsonElement("data", data)}
${jsonElement("worker", built("worker.js"))}
<script>${script}</script>
<template id="licences">
${escapeHtml(licences)}
</template>
</body>
</html>
`;
}

export async function makePage(
  settings: PageSettings,
): Promise<{ html: string; entries: readonly Entry[] }> {
  const { data, hasBundledWords } = await gatherData(settings);
  const wordsLicence = hasBundledWords ? `\n\nSCOWL word lists\n\n${read("words/LICENSE")}` : "";
  // The same command gives the same id on any machine, though zlib's bytes may differ.
  const id = sha256(JSON.stringify({ ...data, known: undefined }));
  const html = htmlOf({ id, ...data }, built("licences.txt") + wordsLicence);
  const megabytes = Math.ceil(Buffer.byteLength(html) / 1e6);
  requireAtMost(
    megabytes,
    MAX_MEGABYTES,
    "MB",
    `Shorten the clues, or have fewer words. ${FEWER_WORDS}`,
  );
  return { html, entries: data.entries };
}
