export type HangmanErrorCode =
  | "BAD_OPTION"
  | "BAD_POSITION"
  | "LIST_NOT_FOUND"
  | "BAD_LIST"
  | "NO_WORDS"
  | "LIMIT_EXCEEDED"
  | "UNKNOWN_STRATEGY"
  | "BAD_STRATEGY"
  | "STRATEGY_CHANGED"
  | "STALE_VIEW"
  | "BAD_RUN_FILE"
  | "RUN_MISMATCH"
  | "BAD_OUTPUT_PATH"
  | "WRITE_FAILED"
  | "UNAVAILABLE"
  | "TIMEOUT"
  | "REFUSED";

/** An error that a user can act on. Its message gives cause and remedy; its `code` is stable. */
export class HangmanError extends Error {
  override readonly name = "HangmanError";

  constructor(
    readonly code: HangmanErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const badOption = (message: string): HangmanError => new HangmanError("BAD_OPTION", message);

/** The message of anything that can be thrown, which need not be an `Error`. */
export function messageOf(thrown: unknown): string {
  try {
    return String((thrown as Error | null)?.message || thrown);
  } catch {
    return "a value that cannot be printed";
  }
}

/** A `HangmanError` as plain data, since an error that crosses threads loses its class and code. */
export interface Failure {
  readonly code: HangmanErrorCode;
  readonly message: string;
}

/** Goes by the error's name, since a strategy may import its own copy of this package. */
export function failureOf(thrown: unknown): Failure {
  const isHangmanError = thrown instanceof Error && thrown.name === "HangmanError";
  return {
    code: isHangmanError ? (thrown as HangmanError).code : "BAD_STRATEGY",
    message: messageOf(thrown),
  };
}

/** Whether the machine or a service is at fault, and not the user or a strategy. */
export function isOutage({ code }: Failure): boolean {
  return code === "WRITE_FAILED" || code === "UNAVAILABLE";
}

/** The failure of a task that was still being played when its pool was closed. */
export const STOPPED: Failure = { code: "UNAVAILABLE", message: "The run was stopped." };

export function errorOf({ code, message }: Failure): HangmanError {
  return new HangmanError(code, message);
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "part of its path is not a folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EBUSY: "another program is using it",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EMFILE: "too many files are open",
  ENFILE: "too many files are open",
  EAGAIN: "too many processes are running",
  ENOMEM: "memory has run out",
  EFBIG: "the file has reached the largest size allowed",
};

export function isDiskFull(thrown: unknown): boolean {
  return ["ENOSPC", "EDQUOT", "EFBIG"].includes((thrown as NodeJS.ErrnoException)?.code ?? "");
}

export function fileProblem(thrown: unknown): string {
  return FILE_PROBLEMS[(thrown as NodeJS.ErrnoException).code ?? ""] ?? messageOf(thrown);
}
