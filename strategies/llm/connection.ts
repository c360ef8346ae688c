import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch } from "undici";
import { badOption } from "../check-options.js";
import type { Endpoint } from "./endpoint.js";
import { failedReply, parseReply, type Reply } from "./reply.js";

const LOOPBACK = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f\w\w:\w+\])$/;

class RedirectError extends Error {}

function agentFor({ hostname }: URL): Dispatcher {
  if (LOOPBACK.test(hostname)) return new Agent();
  try {
    // Many proxies open tunnels only for HTTPS, so plain HTTP is passed to them as it is.
    return new EnvHttpProxyAgent({ proxyTunnel: false });
  } catch {
    throw badOption("HTTPS_PROXY and HTTP_PROXY must look like http://proxy.example.com:3128.");
  }
}

/** "fetch failed" says nothing, so this finds the error behind it. */
const rootCauseOf = (error: Error): NodeJS.ErrnoException =>
  error.cause instanceof Error ? rootCauseOf(error.cause) : error;

/** Sends requests to one server, through the user's proxy if there is one. */
export class Connection {
  readonly #dispatcher: Dispatcher;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly signal: AbortSignal,
  ) {
    this.#dispatcher = agentFor(endpoint.url).compose((dispatch) => (request, handler) => {
      // The key may be in any header or in the query, so no redirect may leave the origin.
      if (request.origin !== endpoint.url.origin)
        throw new RedirectError(
          `It redirects to another server, ${request.origin}. If you trust that one, use its address.`,
        );
      // The time limit is ours alone. These two would end a request after 300 s.
      return dispatch({ ...request, headersTimeout: 0, bodyTimeout: 0 }, handler);
    });
  }

  /** It never rejects. Whatever went wrong is the reply's `failure`. */
  async post(body: object, seconds: number): Promise<Reply> {
    const deadline = AbortSignal.timeout(Math.ceil(1000 * seconds));
    try {
      const response = await fetch(this.endpoint.url, {
        method: "POST",
        headers: {
          accept: "application/json",
          "content-type": "application/json",
          ...this.endpoint.headers,
        },
        body: JSON.stringify(body),
        dispatcher: this.#dispatcher,
        signal: AbortSignal.any([deadline, this.signal]),
      });
      return parseReply(response, await response.text());
    } catch (thrown) {
      if (deadline.aborted)
        return failedReply({ kind: "late", message: `no reply within ${seconds} s` });
      const cause = rootCauseOf(thrown as Error);
      return failedReply({
        kind: cause instanceof RedirectError ? "permanent" : "temporary",
        message: cause.message || String(cause.code),
      });
    }
  }
}
