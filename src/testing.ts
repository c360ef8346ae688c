// The public API for tests of a strategy: hangman-arena/testing.
import { type CheckOptions, type CheckResult, checkAll } from "./check/check.js";
import type { StrategySource } from "./run/user-options.js";

export { type ViewOfOptions, viewOf } from "./embed/view-of.js";
export type { CheckOptions, CheckResult };

/** Tests a strategy as `hangman check` does. A failed check is a result, not an error. */
export async function checkStrategy(
  strategy: StrategySource,
  options: CheckOptions = {},
): Promise<CheckResult> {
  return (await checkAll([strategy], options).next()).value;
}
