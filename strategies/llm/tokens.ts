import type { Message } from "./prompt.js";
import type { Reply } from "./reply.js";

const CHARACTERS_A_TOKEN = 4;

export type Usage = Partial<
  Record<"prompt_tokens" | "completion_tokens" | "total_tokens", unknown>
>;

export interface TokenCounts {
  readonly total: number;
  /** The amounts for the report, by their names in it. */
  readonly byName: Readonly<Record<string, number>>;
}

const amountOf = (value: unknown): number =>
  Number.isSafeInteger(value) ? Math.max(0, value as number) : 0;

export function reportedTokens(usage: Usage | undefined): { input: number; total: number } {
  const input = amountOf(usage?.prompt_tokens);
  const total = Math.max(amountOf(usage?.total_tokens), input + amountOf(usage?.completion_tokens));
  return { input, total };
}

/** The tokens that one request cost. They are estimated if the server did not say. */
export function tokensOf(messages: readonly Message[], reply: Reply): TokenCounts {
  const { usage, text, reasoning, failure } = reply;
  const { input, total } = reportedTokens(usage);
  // Some servers leave reasoning out of `completion_tokens`, though they price it as output.
  if (input > 0)
    return {
      total,
      byName: { tokens: total, "input tokens": input, "output tokens": total - input },
    };
  if (total > 0 || failure) return { total, byName: { tokens: total } };
  const { length } = [...messages.map(({ content }) => content), text, reasoning].join("");
  const estimate = Math.ceil(length / CHARACTERS_A_TOKEN);
  return { total: estimate, byName: { "more tokens, estimated": estimate } };
}
