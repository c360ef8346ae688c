import { setTimeout as sleep } from "node:timers/promises";
import { HangmanError, type StrategyContext } from "hangman-arena";
import OpenAI from "openai";
import { Agent, fetch } from "undici";
import { type Message, type Reply, replyIn } from "./chat.js";
import { waitBeforeRetry } from "./retry.js";

interface ServerOptions {
  readonly url: string;
  readonly model: string;
  readonly temperature: number | undefined;
  /** 0 is no limit, as for `budget`. */
  readonly maxTokens: number;
  readonly budget: number;
  readonly retries: number;
}

const CHARACTERS_A_TOKEN = 4;
const SHORT_QUESTION: Message[] = [{ role: "user", content: "Say yes." }];

/** Gets replies from an OpenAI-compatible server. Whatever is the server's fault is `UNAVAILABLE`. */
export class Server {
  readonly #key = process.env.OPENAI_API_KEY?.trim();
  readonly #client: OpenAI;
  /** Ollama reads only this name, and OpenAI's newer models refuse it for the other. */
  #lengthField: "max_tokens" | "max_completion_tokens" = "max_tokens";
  #tokens = 0;
  #replies = 0;

  constructor(
    private readonly options: ServerOptions,
    private readonly context: StrategyContext,
  ) {
    this.#client = new OpenAI({
      baseURL: options.url,
      // The client insists on a key, but a null header sends none.
      apiKey: this.#key || "none",
      defaultHeaders: this.#key ? {} : { Authorization: null },
      maxRetries: 0,
      logLevel: "off",
      // The time limit is ours alone. Node's own fetch would give up after 300 s.
      timeout: 2 ** 31 - 1,
      fetch: fetch as unknown as typeof globalThis.fetch,
      fetchOptions: { dispatcher: new Agent({ headersTimeout: 0, bodyTimeout: 0 }) },
    });
    for (const name of ["requests", "retries", "tokens"]) context.count(name, 0);
  }

  /** How many more requests the budget should cover. It is 0 until the first reply. */
  get requestsLeft(): number {
    return ((this.options.budget - this.#tokens) * this.#replies) / (this.#tokens || 1);
  }

  async reply(messages: readonly Message[]): Promise<Reply> {
    const { maxTokens } = this.options;
    const late = `no reply within ${this.context.timeout} s`;
    const reply = await this.#requestWithRetries(messages, maxTokens);
    if (reply) return reply;
    // A late reply loses the game only if the server is up, so test that with a short question.
    if (!(await this.#requestWithRetries(SHORT_QUESTION, 16)))
      throw this.#outage(`The server gave ${late}. Check it, or raise --timeout.`);
    this.context.count("retries");
    return (
      (await this.#requestWithRetries(messages, maxTokens)) ??
      Promise.reject(new HangmanError("TIMEOUT", late))
    );
  }

  /** Retries after failures that may be temporary. Resolves to undefined if a reply is late. */
  async #requestWithRetries(
    messages: readonly Message[],
    maxTokens: number,
  ): Promise<Reply | undefined> {
    const { budget, retries, url } = this.options;
    for (let failures = 0; ; failures++) {
      if (budget > 0 && this.#tokens >= budget)
        throw this.#outage(
          `The budget of ${budget} tokens is spent: ${this.#tokens} were used. A resumed run has a new budget.`,
        );
      const field = this.#lengthField;
      try {
        return await this.#request(messages, maxTokens);
      } catch (thrown) {
        this.context.signal.throwIfAborted();
        const problem = problemIn(thrown as Error);
        const wantsOtherField = field === "max_tokens" && problem.includes("max_completion_tokens");
        const ms = wantsOtherField ? 0 : waitBeforeRetry(thrown, failures, retries);
        if (ms === undefined)
          throw this.#outage(
            `The server at ${url} failed${failures > 0 ? ` ${failures + 1} times` : ""}: ${problem}`,
          );
        if (wantsOtherField) this.#lengthField = "max_completion_tokens";
        this.context.count("retries");
        await sleep(ms, undefined, { signal: AbortSignal.any([this.context.signal]) });
      }
    }
  }

  async #request(messages: readonly Message[], maxTokens: number): Promise<Reply | undefined> {
    const { model, temperature } = this.options;
    const deadline = AbortSignal.timeout(Math.ceil(1000 * this.context.timeout));
    const body = {
      model,
      messages: [...messages],
      temperature,
      [this.#lengthField]: maxTokens || undefined,
    };
    this.context.count("requests");
    try {
      const signal = AbortSignal.any([deadline, this.context.signal]);
      const completion = await this.#client.chat.completions.create(body, { signal });
      const { text, reasoning, wasCut } = replyIn(completion);
      this.#spend(completion.usage, [...messages.map(({ content }) => content), text, reasoning]);
      return { text: this.#withoutKey(text), reasoning: this.#withoutKey(reasoning), wasCut };
    } catch (thrown) {
      if (deadline.aborted) return undefined;
      throw thrown;
    }
  }

  #spend(usage: Partial<OpenAI.CompletionUsage> | undefined, texts: readonly string[]): void {
    const reported =
      usage?.total_tokens || (usage?.prompt_tokens ?? 0) + (usage?.completion_tokens ?? 0);
    const tokens = reported || Math.ceil(texts.join("").length / CHARACTERS_A_TOKEN);
    this.#tokens += tokens;
    this.#replies++;
    this.context.count(reported ? "tokens" : "more tokens, estimated", tokens);
  }

  #outage(message: string): HangmanError {
    return new HangmanError("UNAVAILABLE", this.#withoutKey(message));
  }

  /** Some servers quote the key that they were sent. One as short as "x" is only a placeholder. */
  #withoutKey(text: string): string {
    return this.#key && this.#key.length >= 4 ? text.replaceAll(this.#key, "[the key]") : text;
  }
}

/** "Connection error." says little without its cause. */
function problemIn(error: Error): string {
  const cause = error.cause instanceof Error ? ` ${problemIn(error.cause)}` : "";
  return `${error.message || (error as NodeJS.ErrnoException).code}${cause}`.slice(0, 1000);
}
