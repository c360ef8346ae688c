import { APIError } from "openai";

const FIRST_WAIT_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
/** If the server asks for more than this, the run is better stopped and resumed. */
const LONGEST_WAIT_MS = 600_000;

function askedWaitMs(headers: Headers | undefined): number | undefined {
  const asked = headers?.get("retry-after") ?? "";
  const ms = /^[\d.]+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

/** How many milliseconds to wait after a failed request, or nothing if no wait would help. */
export function waitBeforeRetry(
  thrown: unknown,
  earlierFailures: number,
  retries: number,
): number | undefined {
  const { status, code, type, headers } =
    thrown instanceof APIError ? thrown : ({} as Partial<APIError>);
  const isRateLimit = status === 429 && ![code, type].includes("insufficient_quota");
  const mayPass = isRateLimit || status === undefined || status === 408 || status >= 500;
  // Rate limits are often by the minute, which takes more tries to outlast.
  if (!mayPass || earlierFailures >= (isRateLimit ? 2 * retries : retries)) return undefined;
  // Requests that failed together should not all come back together.
  const backoff =
    Math.min(FIRST_WAIT_MS * 2 ** earlierFailures, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2);
  const ms = askedWaitMs(headers) ?? backoff;
  return ms > LONGEST_WAIT_MS ? undefined : ms;
}
