import { readFileSync } from "node:fs";
import { defineStrategy } from "hangman-arena";
import { badOption, requireRange } from "../check-options.js";
import { BudgetLimiter } from "./budget-limiter.js";
import { Conversation } from "./conversation.js";

function checkUrl(url: string | undefined): string {
  if (!url) {
    throw badOption(
      [
        "It needs a server. Give the option url, or set OPENAI_BASE_URL.",
        "  Ollama:     llm:model=llama3.2,url=http://localhost:11434/v1",
        "  llama.cpp:  llm:model=local,url=http://localhost:8080/v1",
        "  A hosted service, with its key in OPENAI_API_KEY:",
        "              llm:model=gpt-4o-mini,url=https://api.openai.com/v1",
      ].join("\n"),
    );
  }
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (parsed && /^https?:$/.test(parsed.protocol) && !parsed.username && !parsed.password)
    return url;
  throw badOption(
    "The server's address must look like http://localhost:8080/v1, with no password. A key goes in OPENAI_API_KEY.",
  );
}

function checkTemperature(typed: string): number | undefined {
  if (typed === "") return undefined;
  if (Number(typed) >= 0 && Number.isFinite(Number(typed))) return Number(typed);
  throw badOption("The option temperature takes a number of 0 or more, as in temperature=0.7.");
}

function readPrompt(path: string): string | undefined {
  try {
    return path === "" ? undefined : new TextDecoder().decode(readFileSync(path));
  } catch (thrown) {
    throw badOption(
      `Cannot read the prompt: ${(thrown as Error).message}. Give the path of a text file.`,
    );
  }
}

export default defineStrategy({
  name: "llm",
  description: "A language model behind an OpenAI-compatible server. It needs a model and a url.",
  concurrency: 8,
  options: { model: "", url: "", temperature: "", maxTokens: 0, prompt: "", budget: 0, retries: 5 },
  identity: ({ url, prompt }) => ({
    ignoredOptions: ["budget", "retries"],
    files: prompt ? [prompt] : [],
    values: { "server URL": (url || process.env.OPENAI_BASE_URL || "").replace(/\/+$/, "") },
  }),
  async create(context) {
    const { options } = context;
    const url = checkUrl(options.url || process.env.OPENAI_BASE_URL);
    if (!options.model) throw badOption("It needs the name of a model, as in llm:model=llama3.2.");
    requireRange("maxTokens", options.maxTokens, 0, 1e9);
    requireRange("budget", options.budget, 0, 1e15);
    requireRange("retries", options.retries, 0, 1000);
    const prompt = readPrompt(options.prompt);
    const temperature = checkTemperature(options.temperature);
    const { Server } = await import("./server.js");
    const server = new Server({ ...options, url, temperature }, context);
    const conversation = new Conversation(server, context, prompt);
    return options.budget > 0
      ? new BudgetLimiter(conversation, () => server.requestsLeft)
      : conversation;
  },
});
