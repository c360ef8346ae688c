// Decides which words are too offensive for a classroom. Neither public list is enough alone, both
// miss inflections, and both flag harmless words. The corrections below are model-labelled.
import { createRequire } from "node:module";
import { cuss } from "cuss";

const naughtyWords: { en: string[] } = createRequire(import.meta.url)("naughty-words");

export const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

/** Flagged by a list, but everyday words in their usual sense. */
const HARMLESS = wordsIn(`
  barf bareback bastinado beanbag beanbags bong boonies booty bung butt chug chugs chunky clansman
  clansmen clanswoman clanswomen cockfight cocky dipstick domination dope dumb escort eunuch fecal
  fingering flange gables geezer grope hardcore hobo hoes honkers idiot jeez jig jigger jiggers jigs
  kumquat limy looser loser lowlife mams muff muncher niggle niggled niggles niggling nip pansies
  pansy pegging piker pom poms prick pud puke puss quickie reefer rigger rimming scat scissoring
  shrimping skeet slave snatch snowballing sooty spit spitter spunky squinty strappado stringer stupid
  suck sucks sucker swallower swinger tang tinker tinkers triplex undressing vomit weenie welfare
  whacker whiz whop yank yanks
`);

/** Slurs and obscenities that neither list rates highly. */
const ALSO_OFFENSIVE = wordsIn(`
  abo arse arsehole badass ballsy bimbo blackamoor bollix bollock bulldyke catamite chinaman cocktease
  cooch cretin cum dickwad dipshit douche douchebag dumbass dyke fart frig ginzo goy goyim gyppo gypster
  halfwit harlot heeb hottentot jew jewfish jism jizz kaffir kraut lesbo lezzie mick mongolism mongoloid
  negress nooky octoroon papist pecker pederast pederasty pedophilia polack popery poontang quadroon quim
  raghead retardate schlong shag sheeny skank slattern smartass sodomite spaz towelhead trannie tranny
  turd wench wiseass
`);

/** Offensive in every word that holds them. */
const ROOTS =
  /fuck|shit(?!a|t[ai][hm])|cunt|nigg(?!l)|negro(?!n)|whore|bitch|slut|fagg?ot|porn|masturbat|sodomi|goddam|wank(?<!swank)|^piss|^bastard|^clitor|^orgas|^erot/;

/** Spelt like an inflection of an offensive word, but unrelated to it. */
const LOOKALIKES = wordsIn(`
  assess assessed assesses assessing cocked cocker cockers cockier cockiest cockiness cocking crapes
  crappies crapy dicker dickers diddly dinkier dinkies dinkiest dinky hoed hoer hoers holy hoy mishit
  mishits mishitting monger mongers pimply pudding puddings rapier raps shaggier shaggiest shagginess
  shaggy sniggerer sniggeringly spiced spicer spices spicier spiciest spiciness spicing spicy spunkier
  spunkiest titer titers titter titters twinkly vibratory
`);

function inflectionsOf(word: string): string[] {
  const stems = [word, word.replace(/e$/, ""), word.replace(/y$/, "i"), word + word.at(-1)];
  const endings = [
    "s",
    "es",
    "ed",
    "ing",
    "ings",
    "er",
    "ers",
    "est",
    "y",
    "ies",
    "ier",
    "iest",
    "ish",
    "ness",
    "iness",
    "ly",
  ];
  return [word, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
}

/** The dictionary without its offensive words. */
export function screened(dictionary: readonly string[]): string[] {
  const isReal = new Set(dictionary);
  // The lists' misspellings are left uninflected: "teste" would take "tested" with it.
  const listed = [...Object.keys(cuss).filter((word) => cuss[word] === 2), ...naughtyWords.en];
  const inflected = [...listed.filter((word) => isReal.has(word)), ...ALSO_OFFENSIVE]
    .filter((word) => !HARMLESS.includes(word))
    .flatMap(inflectionsOf);
  const offensive = new Set(inflected);
  const spared = new Set([...HARMLESS, ...LOOKALIKES]);
  return dictionary.filter(
    (word) => spared.has(word) || !(offensive.has(word) || ROOTS.test(word)),
  );
}
