import type { Strategy } from "./contract.js";

interface SourceDetails {
  /** The name that the user gave it, or its folder's. It wins over a module's own name. */
  readonly label?: string;
  /** The working directory of a bot, or of a module's host process. Default: the caller's. */
  readonly folder?: string;
  /** Environment variables that a bot gets, besides those of the harness. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Seconds for its start and first guess together, unless the user says otherwise. */
  readonly startTimeout?: number;
  /** Its own code, to be hashed. Default: a module's file, or the files that a command names. */
  readonly files?: readonly string[];
}

export interface SourceInfo extends SourceDetails {
  /** What the user typed. */
  readonly spec: string;
  /** The name to use if there is no label and the strategy has no name of its own. */
  readonly name: string;
}

export interface ModuleSource extends SourceInfo {
  readonly kind: "built-in" | "module";
  readonly file: string;
  /** As typed after the colon. */
  readonly options: string;
}

interface GuardOptions {
  /** The function or class to play. Default: a solver for Trexquant's challenge. */
  readonly name?: string;
  /** How the pattern is passed to it. */
  readonly form?: string;
  /** Its keyword arguments as they were typed, since only Python knows their types. Null is a bare key. */
  readonly options?: Readonly<Record<string, string | null>>;
  readonly allowFallback?: boolean;
  /** Whether it may start worker processes, which keep the guards only if they are forked. */
  readonly canFork?: boolean;
}

export interface BotSource extends SourceInfo {
  readonly kind: "bot";
  /** It runs under our Python guards, which tell us of any data that it reads. */
  readonly isGuarded?: true;
  readonly guardOptions?: GuardOptions;
  /** Its command starts with an interpreter that `--python` may replace. */
  readonly isPython?: true;
  /** The words of its command that start Python. */
  readonly interpreter?: readonly string[];
  /** As typed after the colon. */
  readonly options?: string;
  /** What to try instead, should it never say that it is ready. */
  readonly startHint?: string;
  readonly command: readonly string[];
  /**
   * Builds the bot, once however often it is called, and gives the command to run in place of
   * `command`. Rejects with `BAD_STRATEGY` if the bot is at fault, and `WRITE_FAILED` if we are.
   */
  prepare?(): Promise<readonly string[]>;
}

/** Something that exists but cannot be played, as `submissions/*` may bring in. */
export interface UnusableSource extends SourceInfo {
  readonly kind: "unusable";
  readonly why: string;
}

export interface ObjectSource extends SourceDetails {
  readonly kind: "object";
  readonly spec: null;
  readonly name: string;
  readonly strategy: Strategy;
}

export type SpecSource = ModuleSource | BotSource | UnusableSource;

/** Where a strategy comes from. Nothing of it has been loaded yet. */
export type Source = SpecSource | ObjectSource;
