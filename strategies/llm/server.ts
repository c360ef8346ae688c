import { setTimeout as sleep } from "node:timers/promises";
import { HangmanError, type StrategyContext } from "hangman-arena";
import { Connection } from "./connection.js";
import type { Endpoint } from "./endpoint.js";
import { type Failure, waitBeforeRetry } from "./failure.js";
import type { LogEntry, RequestLog } from "./log.js";
import type { Message } from "./prompt.js";
import type { Reply } from "./reply.js";
import { RequestQueue } from "./request-queue.js";
import { tokensOf } from "./tokens.js";

interface ServerOptions {
  readonly endpoint: Endpoint;
  readonly model: string;
  /** The fields of every request, besides the model, the messages and the limit on the reply. */
  readonly fields: object;
  /** 0 is no limit, as for `budget`. */
  readonly maxTokens: number;
  readonly budget: number;
  readonly retries: number;
  readonly log: RequestLog | undefined;
}

interface Question {
  readonly messages: readonly Message[];
  /** A question without this only tests the server. */
  readonly readMove?: (reply: Reply) => string | undefined;
  readonly maxTokens?: number;
  /** How long to wait for the reply. Default: the time allowed for a guess. */
  readonly seconds?: number;
}

export interface Answer extends Reply {
  readonly move: string | undefined;
}

const SHORT_QUESTION: Question = {
  messages: [{ role: "user", content: "Say yes." }],
  maxTokens: 16,
};
const LONGEST_MESSAGE = 1000;

/** Changes every string in a JSON value, and the name of every field. */
function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === "string") return change(value) as Value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change)) as Value;
  return Object.fromEntries(mapTexts(Object.entries(value), change)) as Value;
}

/** Gets replies from an OpenAI-compatible server. Whatever is the server's fault is `UNAVAILABLE`. */
export class Server {
  readonly #outage = new AbortController();
  /** Aborts when the run stops. From then on a count would be lost, so nothing is counted or logged. */
  readonly #signal: AbortSignal;
  readonly #connection: Connection;
  readonly #queue = new RequestQueue();
  /** The late requests that the server may still be working through. */
  #abandoned = 0;
  /** Ollama reads only this name, and OpenAI's newer models refuse it for the other. */
  #lengthField: "max_tokens" | "max_completion_tokens" = "max_tokens";
  #tokens = 0;
  #replies = 0;

  constructor(
    private readonly options: ServerOptions,
    private readonly context: StrategyContext,
  ) {
    this.#signal = AbortSignal.any([context.signal, this.#outage.signal]);
    this.#connection = new Connection(options.endpoint, this.#signal);
    for (const name of ["requests", "retries", "tokens"]) context.count(name, 0);
  }

  /** How many more requests the budget should cover. It is 0 until the first reply. */
  get requestsLeft(): number {
    return ((this.options.budget - this.#tokens) * this.#replies) / (this.#tokens || 1);
  }

  /** The answer has a `failure` only if the server rejected the request. */
  async ask(question: Question): Promise<Answer> {
    const { result: first, mostAtOnce } = await this.#queue.run(() =>
      this.#requestWithRetries(question),
    );
    if (first.failure?.kind !== "late") return first;
    // It may only have waited behind our other requests.
    const { result: second } = await this.#queue.runAlone(async () => {
      await this.#requireIdleServer();
      this.context.count("retries");
      const answer = await this.#requestWithRetries(question);
      if (answer.failure?.kind === "late")
        throw new HangmanError("TIMEOUT", answer.failure.message);
      if (mostAtOnce > 1) this.#queue.limitTo(Math.floor(mostAtOnce / 2));
      return answer;
    });
    return second;
  }

  /** Once it has answered a short question, the server is up and has got past all that we abandoned. */
  async #requireIdleServer(): Promise<void> {
    const { timeout } = this.context;
    const seconds = timeout * Math.max(1, this.#abandoned);
    if ((await this.#requestWithRetries({ ...SHORT_QUESTION, seconds })).failure?.kind === "late")
      throw this.#stop(
        `The server gave no reply within ${timeout} s. Check it, or raise --timeout.`,
      );
    this.#abandoned = 0;
  }

  /** Ends every request, and returns the error that stops the run. */
  giveUp({ message, status }: Failure, tries = 1): HangmanError {
    const { name, keyAdvice } = this.options.endpoint;
    const advice = status === 401 || status === 403 ? `\n  ${keyAdvice}` : "";
    return this.#stop(
      `The server at ${name} failed${tries > 1 ? ` ${tries} times` : ""}: ${message}${advice}`,
    );
  }

  #stop(message: string): HangmanError {
    this.#outage.abort(new HangmanError("UNAVAILABLE", message));
    return this.#outage.signal.reason;
  }

  /** Tries again after failures that may be temporary. The answer may still be late or rejected. */
  async #requestWithRetries(question: Question): Promise<Answer> {
    for (let failures = 0; ; failures++) {
      const field = this.#lengthField;
      const answer = await this.#request(question);
      const { failure } = answer;
      if (failure === undefined) return answer;
      if (field === "max_tokens" && failure.message.includes("max_completion_tokens")) {
        this.#lengthField = "max_completion_tokens";
      } else {
        if (failure.kind === "late") this.#abandoned++;
        if (failure.kind === "late" || failure.kind === "rejected") return answer;
        const ms = waitBeforeRetry(failure, failures, this.options.retries);
        if (ms === undefined) throw this.giveUp(failure, failures + 1);
        // A signal of its own, since Node warns if one signal has many listeners.
        const signal = AbortSignal.any([this.#signal]);
        await sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
      }
      this.context.count("retries");
    }
  }

  async #request(question: Question): Promise<Answer> {
    const { model, fields, budget } = this.options;
    const { messages, readMove, maxTokens = this.options.maxTokens } = question;
    if (budget > 0 && this.#tokens >= budget)
      throw this.#stop(
        `The budget of ${budget} tokens is spent: ${this.#tokens} were used. A resumed run has a new budget.`,
      );
    const start = performance.now();
    const limit = maxTokens > 0 && { [this.#lengthField]: maxTokens };
    const body = { model, messages, ...fields, ...limit };
    const received = await this.#connection.post(body, question.seconds ?? this.context.timeout);
    const ms = performance.now() - start;
    this.#signal.throwIfAborted();
    // The move is read first, since a placeholder for a key, such as "test", may also be a word.
    const move = readMove?.(received);
    const reply = this.#withoutSecrets(received);
    this.#record({ model, messages, reply, move, ms, isTest: readMove === undefined });
    return { ...reply, move };
  }

  /** Nothing here waits, so a request is either both logged and counted, or neither. */
  #record(entry: LogEntry): void {
    try {
      this.options.log?.add(entry);
    } catch (thrown) {
      throw this.#stop(
        `Cannot write to the log: ${(thrown as Error).message}. Make room, or choose another path.`,
      );
    }
    const { total, byName } = tokensOf(entry.messages, entry.reply);
    this.#tokens += total;
    if (total > 0) this.#replies++;
    this.context.count("requests");
    for (const [name, amount] of Object.entries(byName)) this.context.count(name, amount);
  }

  #withoutSecrets({ text, reasoning, finishReason, usage, failure, ...flags }: Reply): Reply {
    const { hideSecrets } = this.options.endpoint;
    return {
      ...flags,
      text: hideSecrets(text),
      reasoning: hideSecrets(reasoning),
      finishReason: finishReason && hideSecrets(finishReason),
      usage: mapTexts(usage, hideSecrets),
      // It is shortened last, or the start of a key could be left.
      failure: failure && {
        ...failure,
        message: hideSecrets(failure.message).replace(/\s+/g, " ").trim().slice(0, LONGEST_MESSAGE),
      },
    };
  }
}
