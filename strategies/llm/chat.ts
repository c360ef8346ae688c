import type OpenAI from "openai";

export interface Message {
  readonly role: "system" | "user" | "assistant";
  readonly content: string;
}

export interface Reply {
  readonly text: string;
  readonly reasoning: string;
  /** It reached the limit on its length. */
  readonly wasCut: boolean;
}

/** Text may come as a string, as parts, or not at all. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map((part) => textOf(part?.text)).join("");
  return typeof content === "string" ? content : "";
}

/** It throws where a server reports its own failure as a reply, which must not count as the model's. */
export function replyIn(completion: OpenAI.ChatCompletion): Reply {
  const choice = completion?.choices?.[0];
  const ending: string | undefined = choice?.finish_reason;
  if (!choice?.message || ending === "error")
    throw new Error(
      `its reply is not a chat completion: ${JSON.stringify(choice ?? completion)?.slice(0, 300)}`,
    );
  const message: Record<string, unknown> = { ...choice.message };
  const reasoning = textOf(message.reasoning_content ?? message.reasoning);
  return { text: textOf(message.content), reasoning, wasCut: ending === "length" };
}
