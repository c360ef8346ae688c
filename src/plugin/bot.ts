import { setTimeout as sleep } from "node:timers/promises";
import { type Ending, GuesserStopped } from "../game/ending.js";
import type { View } from "../game/view.js";
import type { OutputRelay } from "../system/output-relay.js";
import { quote } from "../system/text.js";
import type { WordIndex } from "../words/word-index.js";
import { batched } from "./batch.js";
import { type ExpectedLine, malformedAnswer, mistakeIn } from "./bot-mistakes.js";
import { BotProcess } from "./bot-process.js";
import { eventOf } from "./events.js";
import { endLine, OTHER_DATA, setupLine } from "./guards.js";
import { Player, type WorkerConfig } from "./player.js";
import type { BotSource } from "./source.js";

const PROTOCOL_VERSION = 1;
const READY = /^\s*ready((?:[ \t]+(?:deterministic|batch))*)\s*$/;
const GUESS = /^\s*guess(?:[ \t]+(\S+))?\s*$|^hangman-threw\t(.*)/;
/** Used only when the secret is a phrase. Otherwise "guess what comes next" is not an answer. */
const PHRASE_GUESS = /^\s*guess(?:[ \t]+(\S.*?))?\s*$|^hangman-threw\t(.*)/;
const NOTE = "hangman-note\t";
/** How long to wait for a second guess line, beyond the time that the first one took. */
const EXTRA_GUESS_WAIT_MS = 25;

function guessIn([, guess = "", error]: RegExpExecArray): string {
  if (error !== undefined) throw new Error(error);
  return guess;
}

/** One running copy of an external bot, and the protocol that is spoken with it. */
export class Bot extends Player {
  readonly process: BotProcess;
  readonly #source: BotSource;
  #expected: ExpectedLine = "ready";
  /** A guess line that came when no turn was waiting for one. */
  #extraGuess: string | undefined;
  #suspectAnswers = 0;
  #waitedMs = 0;

  constructor(
    config: WorkerConfig,
    index: WordIndex,
    command: readonly string[],
    relay: OutputRelay,
  ) {
    super(config, index);
    this.#source = config.source as BotSource;
    this.process = new BotProcess(command, this.#source, (line, isUnasked) => {
      if (isUnasked && GUESS.test(line)) this.#extraGuess ??= line;
      if (line.startsWith(NOTE)) this.emit(eventOf("note", line.slice(NOTE.length).trim()));
      else if (line === OTHER_DATA) this.emit(eventOf("readsOtherData"));
      else relay.pass(line);
    });
  }

  override now(): number {
    return super.now() - this.#waitedMs;
  }

  async greet(knownWords: string): Promise<void> {
    const { lives, wordGuesses } = this.config.rules;
    const alphabet = this.index.alphabet.letters.join("");
    const greeting = ["hangman", PROTOCOL_VERSION, lives, knownWords, alphabet];
    if (wordGuesses) greeting.push("words");
    if (this.#source.isGuarded) this.process.tell(setupLine(this.#source, this.index));
    const [[, claims]] = await this.process.ask(greeting.join("\t"), READY);
    const traits = {
      deterministic: claims.includes("deterministic"),
      batches: claims.includes("batch"),
    };
    const ask = traits.batches
      ? batched((turns: string[]) => this.#askAll(turns), this)
      : (turn: string): Promise<string> => this.#askAll([turn]).then(([guess]) => guess);
    this.#expected = "guess e";
    this.traits = traits;
    this.guesserFor = (random) => {
      const seed = traits.deterministic ? 0 : Math.floor(random()() * 2 ** 31);
      return { guess: (view) => ask(this.#turnLine(view, seed)) };
    };
  }

  override onGameEnd(ending: Ending): void {
    if (this.#source.isGuarded) this.process.tell(endLine(ending));
  }

  /** Whether it printed something like a guess, which shows that it has finished starting. */
  get hasTriedToAnswer(): boolean {
    return (
      this.#expected !== "ready" &&
      malformedAnswer(this.process.unanswered, this.#expected) !== undefined
    );
  }

  /** Stops a bot that has failed, and says what mistake its output shows, if any. */
  async diagnose(hasCrashed: boolean): Promise<{ mistake: string; hasTried: boolean }> {
    const unanswered = structuredClone(this.process.unanswered);
    this.stop();
    const cameAtExit = await this.process.stop();
    const { startHint, isGuarded } = this.#source;
    if (startHint && this.#expected === "ready") return { mistake: startHint, hasTried: true };
    // The guards speak the protocol for their solver, so it can make no mistake in that.
    if (isGuarded) return { mistake: "", hasTried: false };
    const hasTried = cameAtExit || malformedAnswer(unanswered, this.#expected) !== undefined;
    const isExplained = this.#extraGuess !== undefined || (hasCrashed && !hasTried);
    const mistake = isExplained ? "" : mistakeIn(unanswered, this.#expected, cameAtExit);
    return { mistake, hasTried };
  }

  #turnLine(view: View, seed: number): string {
    const { pattern, guessed, livesLeft } = view;
    const line = `turn\t${pattern}\t${guessed || "-"}\t${livesLeft}\t${seed}`;
    return this.config.rules.wordGuesses
      ? [line, view.missedWords.length, ...view.missedWords].join("\t")
      : line;
  }

  async #askAll(turns: readonly string[]): Promise<string[]> {
    const request = turns.length > 1 ? [`batch\t${turns.length}`, ...turns].join("\n") : turns[0];
    const hasPhrase =
      this.config.rules.wordGuesses && turns.some((turn) => turn.split("\t")[1].includes(" "));
    const start = this.now();
    this.#refuseExtraGuess();
    const answers = await this.process.ask(request, hasPhrase ? PHRASE_GUESS : GUESS, turns.length);
    const repeats = answers.some(([, guess], at) => turns[at].split("\t")[2].includes(guess));
    if (repeats || this.#suspectAnswers === 0) await this.#waitForExtraGuess(this.now() - start);
    this.#refuseExtraGuess();
    return answers.map(guessIn);
  }

  /**
   * A second guess line that comes a moment late would pass for the answer to the next turn, and the
   * bot would then seem to repeat itself. So we wait for one after its first answer, and after the
   * 1st, 3rd, 7th and so on of its repeats, which costs a bot that really repeats itself very little.
   */
  async #waitForExtraGuess(answerMs: number): Promise<void> {
    if (!Number.isInteger(Math.log2(++this.#suspectAnswers))) return;
    const timeLeft = 1000 * this.config.rules.timeout - answerMs;
    const start = super.now();
    await sleep(Math.max(0, Math.min(EXTRA_GUESS_WAIT_MS + 2 * answerMs, timeLeft / 2, 1000)));
    this.#waitedMs += super.now() - start;
  }

  #refuseExtraGuess(): void {
    if (this.#extraGuess === undefined) return;
    throw new GuesserStopped(
      `it printed a second guess line for one turn, ${quote(this.#extraGuess.trim())}. Print exactly one for each turn`,
    );
  }
}
