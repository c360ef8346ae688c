// Says what a failed request means, and how long to wait before it is sent again.

export interface Failure {
  /** A request is `rejected` if the server objects to something in it, which may be the position. */
  readonly kind: "late" | "rejected" | "rate limit" | "not ready" | "temporary" | "permanent";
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

/**
 * How many times over a failure gets the option `retries`. A rate limit is often by the minute, and
 * a large model takes several minutes to load.
 */
const PATIENCE: Partial<Record<Failure["kind"], number>> = {
  temporary: 1,
  "rate limit": 2,
  "not ready": 5,
};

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

function kindOf(status: number, { code, type }: ErrorBody, asksToWait: boolean): Failure["kind"] {
  if ([code, type].includes("insufficient_quota")) return "permanent";
  if (status === 429 || (status === 402 && asksToWait)) return "rate limit";
  if (status === 503) return "not ready";
  if (REJECTED.includes(status)) return "rejected";
  return status < 300 || status >= 500 || TEMPORARY.includes(status) ? "temporary" : "permanent";
}

function askedWaitMs(headers: HttpResponse["headers"]): number | undefined {
  const [ms, asked] = [headers.get("retry-after-ms"), headers.get("retry-after")];
  if (ms === null && asked === null) return undefined;
  return (
    Number(ms) || 1000 * Number(asked) || Math.max(0, Date.parse(`${asked}`) - Date.now() || 0)
  );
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
  const waitMs = askedWaitMs(response.headers);
  return { kind: kindOf(status, error, waitMs !== undefined), message, status, waitMs };
}

/** How many milliseconds to wait after a failed request, or nothing if no wait would help. */
export function waitBeforeRetry(
  { kind, waitMs = 0 }: Failure,
  earlierFailures: number,
  retries: number,
): number | undefined {
  if (earlierFailures >= retries * (PATIENCE[kind] ?? 0) || waitMs > LONGEST_WAIT_MS)
    return undefined;
  // Requests that failed together should not all come back together.
  const backoff =
    Math.min(FIRST_WAIT_MS * 2 ** earlierFailures, LONGEST_BACKOFF_MS) * (0.75 + Math.random() / 2);
  // A server that asks for no wait would use up every try at once.
  return Math.max(waitMs, backoff);
}
