import { appendFileSync, closeSync, fstatSync, openSync, readSync } from "node:fs";
import { resolve } from "node:path";
import { badOption } from "../check-options.js";
import type { Message } from "./prompt.js";
import type { Reply } from "./reply.js";

export interface LogEntry {
  readonly model: string;
  readonly messages: readonly Message[];
  readonly reply: Reply;
  readonly move: string | undefined;
  readonly ms: number;
  /** The request only tested the server, and was no part of a game. */
  readonly isTest: boolean;
}

const START_OF_LOG = /^\{"time":"[^"]+","model":/;

function textAt(file: number, position: number, length: number): string {
  const bytes = Buffer.alloc(length);
  return bytes.toString("utf8", 0, readSync(file, bytes, 0, length, position));
}

/** Creates the file if it is missing. Returns false, and changes nothing, if it holds no log. */
function prepare(path: string): boolean {
  const file = openSync(path, "a+");
  try {
    const { size } = fstatSync(file);
    if (size === 0) return true;
    if (!START_OF_LOG.test(textAt(file, 0, 64))) return false;
    // A full disk may have cut the last line short.
    if (textAt(file, size - 1, 1) !== "\n") appendFileSync(file, "\n");
    return true;
  } finally {
    closeSync(file);
  }
}

/** The file behind the option `log`, which gets a line of JSON for each request. */
export class RequestLog {
  readonly #path: string;

  constructor(path: string) {
    this.#path = resolve(path);
    let isLog: boolean;
    try {
      isLog = prepare(path);
    } catch (thrown) {
      throw badOption(`Cannot open the log: ${(thrown as Error).message}. Choose another path.`);
    }
    if (!isLog)
      throw badOption(
        `The option log names ${path}, which holds something other than a log of requests. Choose another path.`,
      );
  }

  add({ model, messages, reply, move, ms, isTest }: LogEntry): void {
    const line = {
      time: new Date().toISOString(),
      model,
      messages,
      reply: reply.text,
      reasoning: reply.reasoning,
      finishReason: reply.finishReason ?? null,
      move: move ?? null,
      usage: reply.usage ?? null,
      ms: Math.round(ms),
      error: reply.failure?.message,
      test: isTest || undefined,
    };
    appendFileSync(this.#path, `${JSON.stringify(line)}\n`);
  }
}
