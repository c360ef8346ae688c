import type { ChildProcess } from "node:child_process";
import { GuesserGone } from "../game/ending.js";
import { endingOf, spawnContained } from "../system/processes.js";
import { type Relay, readLines } from "../system/relay.js";

export class BotFault extends GuesserGone {
  constructor(
    readonly reason: "timeout" | "crashed",
    message: string,
  ) {
    super(message);
  }
}

export interface Expectation {
  /** The form of the answer. Other lines are stray output. */
  readonly form: RegExp;
  readonly seconds: number;
  /** To go before "within 10 s". */
  readonly complaint: string;
}

interface Question {
  readonly form: RegExp;
  readonly timer: NodeJS.Timeout;
  resolve(answer: RegExpExecArray): void;
  reject(fault: BotFault): void;
}

const GRACE_MS = 300;
const PYTHON_SETTINGS = { PYTHONUNBUFFERED: "1", PYTHONUTF8: "1", PYTHONIOENCODING: "utf-8" };

/** A program that answers a line with a line. After a fault it is dead, and says so when asked. */
export class BotProcess {
  readonly kill: () => void;
  readonly ended: Promise<void>;
  readonly #child: ChildProcess;
  #question: Question | undefined;
  #fault: BotFault | undefined;

  constructor(command: readonly string[], relay: Relay) {
    const { child, kill } = spawnContained(command, {
      stdio: "pipe",
      env: { ...process.env, ...PYTHON_SETTINGS },
    });
    this.#child = child;
    this.kill = kill;
    let lastWords = "";
    // A write fails only if the bot has gone, which is reported when it has ended.
    child.stdin?.on("error", () => {});
    readLines(child.stdout, (line) => this.#takeAnswer(line) || relay.pass(line));
    readLines(child.stderr, (line) => {
      // Stack frames are indented; the line that names the error is not.
      if (/^\S/.test(line)) lastWords = `: ${line.trim()}`;
      relay.pass(line);
    });
    this.ended = endingOf(child).then((ending) =>
      this.#fail(new BotFault("crashed", ending + lastWords)),
    );
  }

  /** The deadline is fixed now: output that is no answer does not put it off. */
  ask(request: string, { form, seconds, complaint }: Expectation): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      if (this.#fault) throw this.#fault;
      const question: Question = {
        form,
        resolve,
        reject,
        // If this thread was held up, an answer may be waiting unread: let input in first.
        timer: setTimeout(setImmediate, 1000 * seconds, () => {
          if (this.#question === question)
            this.#fail(new BotFault("timeout", `${complaint} within ${seconds} s`));
        }),
      };
      this.#question = question;
      this.#child.stdin?.write(`${request}\n`);
    });
  }

  /** Ends the bot's input, and gives it a moment to exit by itself. */
  async stop(): Promise<void> {
    this.#child.stdin?.end();
    const timer = setTimeout(this.kill, GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  #takeAnswer(line: string): boolean {
    const answer = this.#question?.form.exec(line);
    if (answer) this.#closeQuestion()?.resolve(answer);
    return Boolean(answer);
  }

  #fail(fault: BotFault): void {
    this.#fault ??= fault;
    this.kill();
    this.#closeQuestion()?.reject(this.#fault);
  }

  #closeQuestion(): Question | undefined {
    const question = this.#question;
    this.#question = undefined;
    clearTimeout(question?.timer);
    return question;
  }
}
