// Every file that we replace is written as a draft first, so that it is replaced whole or not at all.
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdtempSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileProblem, HangmanError, isDiskFull } from "./errors.js";
import { removeByExit } from "./temp-files.js";
import { printable } from "./text.js";

/** Runs `write`, and says of a failure that `target` is as it was. */
export function writingDraft<Value>(target: string, write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    if (thrown instanceof HangmanError) throw thrown;
    const remedy = isDiskFull(thrown) ? "make room" : "make it writable";
    throw new HangmanError(
      "WRITE_FAILED",
      `Cannot write a new ${printable(basename(target))} in the folder ${printable(dirname(target))}: ${fileProblem(thrown)}. No file was changed, so ${remedy}, or choose another path.`,
    );
  }
}

/** Drafts that are put in their places all together or not at all. */
export class FileDrafts {
  readonly #drafts: { draft: string; target: string }[] = [];
  readonly #cleanUps: (() => void)[] = [];

  /** Writes a draft on the same disk as `target`, which is no link, and returns its path. */
  add(target: string, content: string | Uint8Array, name = target): string {
    return writingDraft(target, () => {
      const folder = mkdtempSync(join(dirname(target), ".hangman-"));
      this.#cleanUps.push(removeByExit(folder));
      const draft = join(folder, basename(name));
      writeFileSync(draft, content);
      const old = statSync(target, { throwIfNoEntry: false });
      if (old && process.getuid?.() === 0) chownSync(draft, old.uid, old.gid);
      if (old) chmodSync(draft, old.mode);
      this.#drafts.push({ draft, target });
      return draft;
    });
  }

  /** Moves each draft to its target. If one cannot be moved, the earlier files are put back. */
  commit(): void {
    const moves = this.#drafts.splice(0).flatMap(({ draft, target }, at, all) => [
      // The last is never undone, so it takes its file's place in one step.
      ...(at < all.length - 1 && existsSync(target)
        ? [{ from: target, to: `${draft}.old`, target }]
        : []),
      { from: draft, to: target, target },
    ]);
    for (const [at, { from, to, target }] of moves.entries()) {
      try {
        writingDraft(target, () => renameSync(from, to));
      } catch (thrown) {
        for (const done of moves.slice(0, at).reverse()) renameSync(done.to, done.from);
        throw thrown;
      }
    }
  }

  cleanUp(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }
}

/** Lends drafts to `write`, and commits them if that resolves. */
export async function replaceFiles<Value>(
  write: (drafts: FileDrafts) => Promise<Value>,
): Promise<Value> {
  const drafts = new FileDrafts();
  try {
    const value = await write(drafts);
    drafts.commit();
    return value;
  } finally {
    drafts.cleanUp();
  }
}
