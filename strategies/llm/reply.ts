// Reads what a server sends back. Servers differ, so no field is taken for granted.
import { type ErrorBody, type Failure, failureIn, type HttpResponse } from "./failure.js";
import { reportedTokens, type Usage } from "./tokens.js";

export interface Reply {
  readonly text: string;
  readonly reasoning: string;
  readonly finishReason?: string;
  readonly usage?: Usage;
  /** It reached the limit on its length. */
  readonly wasCut?: boolean;
  /** The model declined to answer, or a filter withheld its answer. */
  readonly wasRefused?: boolean;
  /** The server did not deliver an answer, so the reply says nothing about the model. */
  readonly failure?: Failure;
}

interface Completion extends ErrorBody {
  readonly choices?: readonly (ErrorBody & {
    readonly message?: Readonly<Record<string, unknown>>;
    readonly finish_reason?: unknown;
  })[];
  readonly usage?: Usage;
}

// These are the values of `finish_reason` that different servers use.
const CUT = /length|max_(\w+_)?tokens|context_window/i;
const REFUSED = /content_filter|refusal|safety|sensitive|prohibited|recitation|guardrail/i;
const GAVE_UP = /error|abort|cancel|timeout|insufficient_system_resource/i;

const isReasoning = (part: { type?: string } | null): boolean =>
  /think|reason/.test(part?.type ?? "");

/** Text may come as a string, as parts, or not at all. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content.map((part) => textOf(part?.text ?? part?.thinking)).join("");
}

function parseBody(text: string): Completion | string {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

export const failedReply = (failure: Failure): Reply => ({ text: "", reasoning: "", failure });

export function parseReply(response: HttpResponse, bodyText: string): Reply {
  const body = parseBody(bodyText);
  if (typeof body === "string" || response.status >= 300)
    return failedReply(failureIn(response, body));
  const choice = body.choices?.[0];
  const { content, refusal, reasoning_content, reasoning } = choice?.message ?? {};
  const parts = Array.isArray(content) ? content : [{ text: content }];
  const finishReason = textOf(choice?.finish_reason);
  const wasRefused = textOf(refusal) !== "" || REFUSED.test(finishReason);
  const wasCut = CUT.test(finishReason);
  const text = textOf(refusal) || textOf(parts.filter((part) => !isReasoning(part)));
  const thoughts =
    textOf(reasoning_content) || textOf(reasoning) || textOf(parts.filter(isReasoning));
  // A server whose model has crashed may still send a reply, with nothing in it and no tokens used.
  const hasModelRun = (text + thoughts).trim() !== "" || reportedTokens(body.usage).total > 0;
  const hasAnswer = ((choice?.message || wasCut) && hasModelRun) || wasRefused;
  const hasFailed = !hasAnswer || choice?.error || GAVE_UP.test(finishReason);
  const isEmpty = choice?.message && !hasModelRun && !choice.error;
  const emptiness = { message: `it is empty, and used no tokens: ${JSON.stringify(choice)}` };
  const cause = body.error || !choice ? body : isEmpty ? emptiness : choice;
  return {
    text,
    reasoning: thoughts,
    finishReason: finishReason || undefined,
    usage: body.usage,
    wasCut,
    wasRefused,
    failure: hasFailed ? failureIn(response, cause) : undefined,
  };
}
