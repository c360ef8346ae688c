import { writeFileSync } from "node:fs";
import type { Guesser } from "../game/loop.js";
import { type ScratchFile, scratchFile } from "../system/processes.js";
import { Relay } from "../system/relay.js";
import type { WordIndex } from "../words/word-index.js";
import { KnownWords } from "../words/word-set.js";
import { BotProcess } from "./bot-process.js";
import type { Player } from "./player.js";
import type { BotSource } from "./source.js";

const PROTOCOL_VERSION = 1;
const READY = /^\s*ready(?:[ \t]+(deterministic))?\s*$/;
const GUESS = /^\s*guess(?:[ \t]+(\S+))?\s*$/;

export interface BotTerms {
  readonly lives: number;
  readonly secondsToStart: number;
  readonly secondsToGuess: number;
}

/** Starts copies of one external bot, and speaks the protocol with them. */
export class BotLauncher {
  readonly #relay: Relay;
  readonly #knownWords: ScratchFile = scratchFile("known.txt");
  readonly #running = new Set<BotProcess>();
  #isClosed = false;

  constructor(
    private readonly source: BotSource,
    private readonly index: WordIndex,
    private readonly terms: BotTerms,
  ) {
    this.#relay = new Relay(source.name);
    writeFileSync(
      this.#knownWords.path,
      Array.from(new KnownWords(index), (word) => `${word}\n`).join(""),
    );
  }

  async launch(): Promise<Player> {
    if (this.#isClosed) throw new Error("the run was stopped");
    const bot = new BotProcess(this.source.command, this.#relay);
    this.#running.add(bot);
    bot.ended.then(() => this.#running.delete(bot));
    const alphabet = this.index.alphabet.letters.join("");
    const greeting = [
      "hangman",
      PROTOCOL_VERSION,
      this.terms.lives,
      this.#knownWords.path,
      alphabet,
    ];
    const expectation = {
      form: READY,
      seconds: this.terms.secondsToStart,
      complaint: 'no "ready"',
    };
    const [, claim] = await bot.ask(greeting.join("\t"), expectation);
    const deterministic = claim !== undefined;
    return {
      deterministic,
      guesserFor: (random) =>
        this.#guesser(bot, deterministic ? 0 : Math.floor(random()() * 2 ** 31)),
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running].map((bot) => bot.stop()));
    this.#knownWords.remove();
  }

  #guesser(bot: BotProcess, seed: number): Guesser {
    const expectation = { form: GUESS, seconds: this.terms.secondsToGuess, complaint: "no guess" };
    return {
      guess: ({ pattern, guessed, livesLeft }) =>
        bot
          .ask(`turn\t${pattern}\t${guessed || "-"}\t${livesLeft}\t${seed}`, expectation)
          .then(([, letter = ""]) => letter),
    };
  }
}
