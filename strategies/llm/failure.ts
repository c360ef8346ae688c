// Says what a failed request means, and how long to wait before it is sent again.

export interface Failure {
  /** A request is `rejected` if the server objects to something in it, which may be the position. */
  readonly kind: "late" | "rejected" | "rate limit" | "temporary" | "permanent";
  readonly message: string;
  readonly status?: number;
  /** How long the server asked us to wait. */
  readonly waitMs?: number;
}

export interface HttpResponse {
  readonly status: number;
  readonly headers: Pick<Headers, "get">;
}

/** The fields in which one server or another describes an error. */
export interface ErrorBody {
  readonly error?: ErrorBody | string;
  readonly message?: unknown;
  readonly detail?: unknown;
  readonly code?: unknown;
  readonly type?: unknown;
  /** A gateway puts its provider's own message here. */
  readonly metadata?: { readonly raw?: unknown };
}

/** Content filters answer with 403 and 451 as well as 400. */
const REJECTED = [400, 403, 413, 422, 451];
const TEMPORARY = [408, 409, 424];

const FIRST_WAIT_MS = 500;
const LONGEST_BACKOFF_MS = 30_000;
/** If the server asks for more than this, the run is better stopped and resumed. */
const LONGEST_WAIT_MS = 600_000;

function errorIn(body: ErrorBody | string | undefined): ErrorBody {
  if (Array.isArray(body)) return errorIn(body[0]);
  if (typeof body === "string") return { message: body };
  // Beside a message, a string in `error` is only the name of the status.
  const isNested = body?.error && (typeof body.error === "object" || !body.message);
  return isNested ? errorIn(body.error) : (body ?? {});
}

function kindOf(status: number, { code, type }: ErrorBody): Failure["kind"] {
  if (status === 429)
    return [code, type].includes("insufficient_quota") ? "permanent" : "rate limit";
  if (REJECTED.includes(status)) return "rejected";
  return status < 300 || status >= 500 || TEMPORARY.includes(status) ? "temporary" : "permanent";
}

function askedWaitMs(headers: HttpResponse["headers"]): number | undefined {
  const asked = headers.get("retry-after") ?? "";
  const ms =
    Number(headers.get("retry-after-ms")) ||
    (/^[\d.]+$/.test(asked) ? 1000 * Number(asked) : Date.parse(asked) - Date.now());
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export function failureIn(response: HttpResponse, body: ErrorBody | string): Failure {
  const error = errorIn(body);
  // A gateway that has already sent a 200 can give the real status only in the body.
  const isInBody = response.status < 300 && /^[45]\d\d$/.test(String(error.code));
  const status = isInBody ? Number(error.code) : response.status;
  const message = [
    status < 300 ? "Its reply is not a finished chat completion:" : status,
    error.message || error.detail || body,
    error.metadata?.raw,
  ]
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? part : JSON.stringify(part)))
    .join(" ");
  return { kind: kindOf(status, error), message, status, waitMs: askedWaitMs(response.headers) };
}

/** How many milliseconds to wait after a failed request, or nothing if no wait would help. */
export function waitBeforeRetry(
  { kind, waitMs }: Failure,
  earlierFailures: number,
  retries: number,
): number | undefined {
  // Rate limits are often by the minute, which takes more tries to outlast.
  const allowed = kind === "rate limit" ? 2 * retries : kind === "temporary" ? retries : 0;
  if (earlierFailures >= allowed) return undefined;
  // Requests that failed together should not all come back together.
  const backoff =
    Math.min(FIRST_WAIT_MS * 2 ** earlierFailures, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2);
  const ms = waitMs ?? backoff;
  return ms > LONGEST_WAIT_MS ? undefined : ms;
}
