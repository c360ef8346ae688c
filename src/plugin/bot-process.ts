import type { ChildProcess } from "node:child_process";
import { GuesserStopped } from "../game/ending.js";
import { readLines } from "../system/output-relay.js";
import { describeExit, spawnContained } from "../system/processes.js";
import { BotError } from "./bot-error.js";
import { environmentFor } from "./environment.js";
import { CANNOT_PLAY } from "./guards.js";
import type { BotSource } from "./source-types.js";

interface Question {
  /** What an answer looks like. Any other line is passed on as the bot's own output. */
  readonly form: RegExp;
  readonly wanted: number;
  readonly answers: RegExpExecArray[];
  resolve(answers: RegExpExecArray[]): void;
  reject(thrown: Error): void;
}

/** What a bot did with the question that it left unanswered. */
export interface UnansweredOutput {
  /** The last few whole lines that it printed instead. */
  readonly otherLines: readonly string[];
  /** What it printed without ending the line. */
  readonly unfinished: string;
  /** How many answers came, and how many were asked for. */
  readonly answered: number;
  readonly wanted: number;
}

const EXIT_WAIT_MS = 300;
const OTHER_LINES_KEPT = 20;
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };

/** Our guards have found that the solver cannot be scored, so starting it again would not help. */
export class CannotPlay extends GuesserStopped {}

/** A program that is asked and answers in lines. After it exits, `ask` rejects with the cause. */
export class BotProcess {
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  readonly #kill: () => void;
  readonly #unfinished: () => string;
  readonly #error = new BotError();
  #question: Question | undefined;
  #otherLines: string[] = [];
  #exitError: Error | undefined;

  /** `onOutput` gets every line that is not an answer. */
  constructor(
    command: readonly string[],
    source: BotSource,
    onOutput: (line: string, isUnasked: boolean) => void,
  ) {
    const { child, kill } = spawnContained(command, {
      cwd: source.folder,
      stdio: "pipe",
      env: { ...environmentFor(source), ...PYTHON_SETTINGS },
    });
    this.#child = child;
    this.#kill = kill;
    // A write fails only if the bot has gone, which is reported when it has ended.
    child.stdin?.on("error", () => {});
    this.#unfinished = readLines(child.stdout, (line) => {
      if (source.isGuarded && line.startsWith(CANNOT_PLAY))
        this.#exitError = new CannotPlay(line.slice(CANNOT_PLAY.length));
      else if (!this.#takeAnswer(line)) onOutput(line, !this.#question);
    });
    readLines(child.stderr, (line) => {
      this.#error.read(line);
      onOutput(line, false);
    });
    this.ended = describeExit(child).then((ending) => {
      const cause = this.#error.text && `: ${this.#error.text}`;
      this.#exitError ??= typeof ending === "string" ? new GuesserStopped(ending + cause) : ending;
      this.#question?.reject(this.#exitError);
    });
  }

  ask(request: string, form: RegExp, wanted = 1): Promise<RegExpExecArray[]> {
    return new Promise((resolve, reject) => {
      if (this.#exitError) throw this.#exitError;
      this.#question = { form, wanted, answers: [], resolve, reject };
      this.#otherLines = [];
      this.tell(request);
    });
  }

  /** Sends a line that needs no answer. */
  tell(line: string): void {
    this.#child.stdin?.write(`${line}\n`);
  }

  get unanswered(): UnansweredOutput {
    const { answers = [], wanted = 1 } = this.#question ?? {};
    return {
      otherLines: this.#otherLines,
      unfinished: this.#unfinished(),
      answered: answers.length,
      wanted,
    };
  }

  /**
   * Ends the bot's input, and gives it a moment to exit by itself. Returns whether the pending
   * question was answered in that time. That question is rejected either way.
   */
  async stop(): Promise<boolean> {
    const question = this.#question;
    if (question) question.resolve = () => question.reject(new GuesserStopped("it was stopped"));
    this.#child.stdin?.end();
    const timer = setTimeout(this.#kill, EXIT_WAIT_MS);
    await this.ended;
    clearTimeout(timer);
    return question !== undefined && question.answers.length === question.wanted;
  }

  #takeAnswer(line: string): boolean {
    const question = this.#question;
    const answer = question?.form.exec(line);
    if (!question || !answer) {
      if (this.#otherLines.push(line) > OTHER_LINES_KEPT) this.#otherLines.shift();
      return false;
    }
    if (question.answers.push(answer) === question.wanted) {
      this.#question = undefined;
      this.#error.endException();
      question.resolve(question.answers);
    }
    return true;
  }
}
