import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { beforeEach, onTestFinished, vi } from "vitest";
import { evaluate } from "./built.js";

const VARIABLES = [
  ...["BASE_URL", "API_KEY", "ORG_ID", "PROJECT_ID", "CUSTOM_HEADERS"].map(
    (end) => `OPENAI_${end}`,
  ),
  ...["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]),
];

/** Keeps the developer's own keys, server and proxy out of a file's tests. */
export function withoutModelVariables() {
  beforeEach(() => {
    for (const name of VARIABLES) vi.stubEnv(name, undefined);
  });
}

/** `message` is the reply's content, or an object with all its fields. */
export const completion = (message, { finish = "stop", ...more } = {}) => ({
  body: {
    choices: [
      {
        message: message?.constructor === Object ? message : { content: message },
        finish_reason: finish,
      },
    ],
    usage: { prompt_tokens: 7, completion_tokens: 3, total_tokens: 10 },
    ...more,
  },
});

export const serverError = (status, message, { code, headers } = {}) => ({
  status,
  headers,
  body: { error: { message, code } },
});

/** All that a request says to the model. */
export const textOf = ({ messages }) => messages.map(({ content }) => content).join("\n");

/** A model that works: it names the commonest letter that the position does not list as guessed. */
export function validReply(request) {
  const guessed = /Letters guessed: (.*)/.exec(textOf(request))?.[1].replace("none", "") ?? "";
  return completion(
    `Guess: ${[..."esiarntolcdupmghbyfvkwzxqj"].find((letter) => !guessed.includes(letter))}`,
  );
}

/**
 * An OpenAI-compatible server on loopback, for one test. `script` gets each request's body and number,
 * and gives a reply, "drop", "hang", or nothing for a valid one.
 *
 * It also serves as a proxy that forwards nothing. It answers plain requests itself, whatever host
 * they name, and refuses to open tunnels, which it lists in `tunnels`.
 */
export async function modelServer(script = () => undefined) {
  const requests = [];
  const seen = { requests, tunnels: [], open: 0, mostOpen: 0 };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    const { headers, url: path } = request;
    const number = requests.push({ ...body, headers, path, at: Date.now() }) - 1;
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    const reply = (await script(body, number)) ?? validReply(body);
    seen.open--;
    if (reply === "drop") request.socket.destroy();
    if (typeof reply === "string") return;
    response.writeHead(reply.status ?? 200, {
      "content-type": "application/json",
      ...reply.headers,
    });
    response.end(reply.text ?? JSON.stringify(reply.body));
  }).listen(0, "127.0.0.1");
  server.on("connect", ({ url, headers }, socket) => {
    seen.tunnels.push({ url, headers });
    socket.on("error", () => {}).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(seen, { origin, url: `${origin}/v1` });
}

export const specFor = ({ url }, options = "") => `llm:model=m:1b,url=${url}${options}`;

/** Plays the word "sea", unless `more` names others. A model that works wins it. */
export const benchModel = (server, options, more) =>
  evaluate({ strategies: [specFor(server, options)], words: ["sea"], ...more });

export const countsOf = ({ timing }) => Object.values(timing.counts)[0];
