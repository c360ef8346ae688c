import { HangmanError } from "../system/errors.js";
import { checkReading, type Reading, type ReadOptions } from "../words/read-options.js";
import { type Checked, checkEach, type EvaluateOptions } from "./user-options.js";

/** The options, checked once, with defaults filled in. Time limits have theirs in `rulesFor`. */
export type Settings = Omit<Checked, keyof ReadOptions> & { readonly reading: Reading };

function conflictIn({
  holdout,
  holdoutBy,
  known,
  out,
  resume,
  force,
}: Checked): string | undefined {
  if (holdout !== null && known !== null)
    return "--holdout does not go with --known, as both choose the known words. Drop one of them.";
  if (holdout === null && holdoutBy !== null)
    return "--holdout-by needs a share of the words to hold out. Add one, as in --holdout 0.1.";
  if (out === null && (resume || force))
    return `--${resume ? "resume" : "force"} needs a file. Name it with --out.`;
  if (resume && force) return "--resume keeps the saved games and --force drops them. Choose one.";
  return undefined;
}

export function checkSettings(options: EvaluateOptions): Settings {
  const given = checkEach(options);
  const conflict = conflictIn(given);
  if (conflict) throw new HangmanError("BAD_OPTION", conflict);
  const onOutput = given.quiet ? (): void => {} : given.onOutput;
  return { ...given, onOutput, reading: checkReading(options) };
}
