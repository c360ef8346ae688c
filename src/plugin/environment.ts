import type { Source } from "./source-types.js";

/** MONKEY, KEYBOARD, TOKENIZERS_PARALLELISM and PWD are not secrets. */
const SECRET_NAME =
  /(^|[^a-z]|api|access|private|license|ssh)keys?(?![a-z])|tokens?(?![a-z])|secret|passw(or)?d|passphrase|credential|_(pwd|pass|pat|auth|headers)$/i;

/** A folder is usually somebody else's submission, so it does not get the grader's secrets. */
export function environmentFor(
  { folder, variables }: Pick<Source, "folder" | "variables">,
  environment = process.env,
): NodeJS.ProcessEnv {
  const kept = Object.entries(environment).filter(
    ([name]) => folder === undefined || !SECRET_NAME.test(name),
  );
  return { ...Object.fromEntries(kept), ...variables };
}
