import type { View } from "../game/view.js";
import type { OutputRelay } from "../system/relay.js";
import type { WordIndex } from "../words/word-index.js";
import { batched } from "./batch.js";
import { type Answer, malformedAnswer, mistakeIn } from "./bot-mistakes.js";
import { BotProcess } from "./bot-process.js";
import { Player, type WorkerConfig } from "./player.js";
import type { BotSource } from "./source.js";

const PROTOCOL_VERSION = 1;
const READY = /^\s*ready((?:[ \t]+(?:deterministic|batch))*)\s*$/;
const GUESS = /^\s*guess(?:[ \t]+(\S+))?\s*$|^hangman-threw\t(.*)/;
/** Only where a phrase may be named. Elsewhere "guess what comes next" is stray output. */
const PHRASE_GUESS = /^\s*guess(?:[ \t]+(\S.*?))?\s*$|^hangman-threw\t(.*)/;
const NOTE = "hangman-note\t";
const MOST_NOTES = 20;

function guessIn([, guess = "", error]: RegExpExecArray): string {
  if (error !== undefined) throw new Error(error);
  return guess;
}

/** One running copy of an external bot, and the protocol that is spoken with it. */
export class Bot extends Player {
  readonly process: BotProcess;
  #due: Answer = "ready";

  constructor(
    config: WorkerConfig,
    index: WordIndex,
    command: readonly string[],
    relay: OutputRelay,
  ) {
    super(config, index);
    this.process = new BotProcess(command, (config.source as BotSource).folder, (line) => {
      if (!line.startsWith(NOTE)) relay.pass(line);
      else if (this.metrics.notes.size < MOST_NOTES)
        this.metrics.notes.add(line.slice(NOTE.length).trim());
    });
  }

  async greet(knownWords: string): Promise<void> {
    const { lives, wordGuesses } = this.config.rules;
    const alphabet = this.index.alphabet.letters.join("");
    const greeting = [
      "hangman",
      PROTOCOL_VERSION,
      lives,
      knownWords,
      alphabet,
      ...(wordGuesses ? ["words"] : []),
    ];
    const [[, claims]] = await this.process.ask(greeting.join("\t"), READY);
    const traits = {
      deterministic: claims.includes("deterministic"),
      batches: claims.includes("batch"),
    };
    const ask = traits.batches
      ? batched((turns: string[]) => this.#askAll(turns), this)
      : (turn: string): Promise<string> => this.#askAll([turn]).then(([guess]) => guess);
    this.#due = "guess e";
    this.traits = traits;
    this.guesserFor = (random) => {
      const seed = traits.deterministic ? 0 : Math.floor(random()() * 2 ** 31);
      return { guess: (view) => ask(this.#turnLine(view, seed)) };
    };
  }

  /** It has tried to answer, so it is not still starting. */
  get hasTriedToAnswer(): boolean {
    return (
      this.#due !== "ready" && malformedAnswer(this.process.unanswered, this.#due) !== undefined
    );
  }

  /** Stops a bot that has failed, and adds to the error what its output shows. */
  async explain(error: string, hasCrashed: boolean): Promise<string> {
    const unanswered = structuredClone(this.process.unanswered);
    this.stop();
    const cameAtExit = await this.process.stop();
    const hasTried = cameAtExit || malformedAnswer(unanswered, this.#due) !== undefined;
    const mistake = hasCrashed && !hasTried ? "" : mistakeIn(unanswered, this.#due, cameAtExit);
    // More time is no remedy for one that has tried to answer.
    return mistake
      ? `${hasTried ? error.replace(/ \(if it is only.*/, "") : error}. ${mistake}`
      : error;
  }

  #turnLine(view: View, seed: number): string {
    const { pattern, guessed, livesLeft } = view;
    const line = `turn\t${pattern}\t${guessed || "-"}\t${livesLeft}\t${seed}`;
    return this.config.rules.wordGuesses
      ? [line, view.missedWords.length, ...view.missedWords].join("\t")
      : line;
  }

  #askAll(turns: readonly string[]): Promise<string[]> {
    const request = turns.length > 1 ? [`batch\t${turns.length}`, ...turns].join("\n") : turns[0];
    const hasPhrase =
      this.config.rules.wordGuesses && turns.some((turn) => turn.split("\t")[1].includes(" "));
    return this.process
      .ask(request, hasPhrase ? PHRASE_GUESS : GUESS, turns.length)
      .then((answers) => answers.map(guessIn));
  }
}
