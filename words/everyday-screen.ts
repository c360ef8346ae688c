// What the rules in everyday.ts cannot tell. These lists are model-labelled, from a reading of every
// word that the rules keep.
import { wordsIn } from "./screen.js";

/** By kind: violence and death, self-harm, sex, drugs, insults and oaths, and labels for people. */
export const UNSUITABLE = wordsIn(`
  abuse abusive agony assault atrocity blackmail bloody bomb brutal bullet cancer corpse dead death
  execute execution explosive fatal funeral genocide hang hatred kidnap kill killer lethal missile
  murder murderer persecute poison riot shoot slash slave terror terrorism terrorist torture victim
  violate violence violent weapon

  depression suicidal suicide

  abort abortion affair condom contraception intimate lover lust naked obscene oral perverse pregnancy
  pregnant prostitute screw strip thrust virgin

  addict addictive alcohol alcoholic beer champagne cigarette coke drug drunk drunken hangover hash
  heroin lager liquor smoker tobacco whiskey wine

  crazy daft damn damnation degenerate demented derange dumb dummy freak handicap hell idiot
  idiotic insane lunatic madness mania paranoia paranoid scum slag stupid stupidity ugly vomit

  atheist bigot bigotry catholic communist extremist fascist feminist fundamentalist heterosexual
  homosexual homosexuality lesbian oriental racial racism racist sexist socialist
`);

/** Past tenses, participles, plurals and comparatives that no ending gives away. */
export const IRREGULAR = wordsIn(`
  analyses arisen arose axes bacteria beaten became been began begun bent best better bitten blew blown
  born borne bought bred brethren broke broken brought built burnt came caught children chose chosen
  congratulations criteria dealt done drank drawn drew driven drove eaten fallen farther farthest feet
  fell felt flew flown forbade forbidden forgave forgiven forgot forgotten formulae fought found froze
  frozen further furthest gave gentlemen given goes going gone gotten grew grown heard held hidden hung
  kept knew known laid lain least lent less lesser lost made matrices meant mice misled mistaken mistook
  misunderstood more most ongoing ourselves outdated outgoing overcame overridden overrode overwritten
  paid parentheses pended pending pends phenomena proven rang rebuilt rewritten rewrote ridden risen
  rode rung said sang sank seen sent shaken shone shook shot shown slept slid sold sought sped spent
  spoke spoken sprang sprung stole stolen stood struck stuck sung sunk swam swept swore sworn swum taken
  taught teeth themselves threw thrown told took tore torn tying undergone underlain underlay underlying
  understood undertaken undertook underwent undid undone went were withdrawn withdrew woke woken women
  wore worn worse worst written wrote yourselves

  aesthetically automatically basically democratically dramatically drastically duly electronically
  genetically intrinsically presumably scientifically specifically syntactically truly unduly wholly
`);

/** Jargon, archaisms, names and rarities, which SCOWL's low levels owe to their sources. */
export const OBSCURE = wordsIn(`
  aforementioned akin albeit analogous anorak append arcane ashcan assembler assort asynchronous axiom
  banal baud bible biblical billfold bitmap buss canonical cant causal causality caveat changeover char
  circa collate compiler computational concatenate congest connotation consultancy continuum
  contravention counterexample crass datum debugger denote destine dole drivel duff elitist empirical
  emulation emulator envisage ergo esoteric executable expiry extant extraneous fallacious fatuous fiver
  french graffito gratuitous guinea henceforth hereby heresy hexadecimal hierarchical hitherto
  idiosyncratic impend inane indeterminate indirection infelicity initialization insofar inter
  irrespective leach lest mainframe microcomputer microprocessor misdirect misguide mnemonic onus opus
  orientate overlong overprice parity parochial parse pedant pedantic pedantry physic plotter polynomial
  postulate practicable previewer privatization proprietary pseudo recursion recursive requisite roman
  scheduler scotch semantic sigma sine smallish smith sophisticate sordid spigot spurious subroutine
  syntactic thee thereabouts therein thereof thieve thou throughput timescale tripos trouser truncate
  typeset unto vend verbatim verbose whence whereby whereupon whilst wive wont
`);
