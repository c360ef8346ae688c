import { defineStrategy } from "hangman-arena";
import { badOption, requireRange } from "../check-options.js";
import { BudgetLimiter } from "./budget-limiter.js";
import { Conversation } from "./conversation.js";
import { endpointFor } from "./endpoint.js";
import { RequestLog } from "./log.js";
import { readInstructions, requestFields } from "./options.js";
import { Prompt } from "./prompt.js";

export default defineStrategy({
  name: "llm",
  description: "A language model behind an OpenAI-compatible server.",
  concurrency: 8,
  timeout: 600,
  paid: true,
  options: {
    model: "",
    url: "",
    keyEnv: "",
    temperature: "",
    maxTokens: 0,
    reasoningEffort: "",
    extra: "",
    prompt: "",
    system: true,
    budget: 0,
    retries: 5,
    log: "",
  },
  identity: ({ url, prompt, extra, log }) => ({
    ignoredOptions: ["budget", "retries", "keyEnv", "log"],
    files: [prompt, extra].filter(Boolean),
    outputFiles: log ? [log] : [],
    values: { "server URL": (url || process.env.OPENAI_BASE_URL || "").replace(/\/+$/, "") },
  }),
  async create(context) {
    const { options } = context;
    const endpoint = endpointFor(options, process.env);
    if (!options.model) throw badOption("It needs the name of a model, as in llm:model=llama3.2.");
    requireRange("maxTokens", options.maxTokens, 0, 1e9);
    requireRange("budget", options.budget, 0, 1e15);
    requireRange("retries", options.retries, 0, 1000);
    const prompt = new Prompt(context, readInstructions(options.prompt), options.system);
    const fields = requestFields(options);
    const log = options.log ? new RequestLog(options.log) : undefined;
    const { Server } = await import("./server.js");
    const server = new Server({ ...options, endpoint, fields, log }, context);
    const conversation = new Conversation(server, context, prompt);
    return options.budget > 0
      ? new BudgetLimiter(conversation, () => server.requestsLeft)
      : conversation;
  },
});
