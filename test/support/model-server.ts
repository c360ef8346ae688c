import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const completion = (content, more = {}) => ({
  body: {
    choices: [{ message: { content }, finish_reason: "stop" }],
    usage: { total_tokens: 10 },
    ...more,
  },
});

export const refusal = (status, message, { code, headers } = {}) => ({
  status,
  headers,
  body: { error: { message, code } },
});

/** A model that works: it names the commonest letter that the position does not list as guessed. */
export function validReply({ messages }) {
  const guessed = /Letters guessed: (.*)/.exec(messages[1]?.content)?.[1].replace("none", "") ?? "";
  return completion(
    `Guess: ${[..."esiarntolcdupmghbyfvkwzxqj"].find((letter) => !guessed.includes(letter))}`,
  );
}

/**
 * An OpenAI-compatible server on loopback, for one test. `script` gets each request's body and number,
 * and gives a reply, "drop", "hang", or nothing for a valid one.
 */
export async function modelServer(script = () => undefined) {
  const requests = [];
  const seen = { requests, open: 0, mostOpen: 0 };
  const server = createServer(async (request, response) => {
    const body = JSON.parse(await text(request));
    const number = requests.push({ ...body, headers: request.headers, at: Date.now() }) - 1;
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    const reply = (await script(body, number)) ?? validReply(body);
    seen.open--;
    if (reply === "drop") request.socket.destroy();
    if (typeof reply === "string") return;
    response.writeHead(reply.status ?? 200, {
      "content-type": "application/json",
      ...reply.headers,
    });
    response.end(JSON.stringify(reply.body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(seen, { url: `http://127.0.0.1:${server.address().port}/v1` });
}
