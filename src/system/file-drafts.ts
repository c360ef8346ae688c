// Several files are written as drafts, and then put in their places all together or not at all.
import { chmodSync, existsSync, mkdtempSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileProblem, HangmanError, isDiskFull } from "./errors.js";
import { removeByExit } from "./temp-files.js";
import { printable } from "./text.js";

export class FileDrafts {
  readonly #drafts: { draft: string; target: string }[] = [];
  readonly #cleanUps: (() => void)[] = [];

  /** Writes a draft on the same disk as `target`, and returns its path. `name` is its file's name. */
  add(target: string, content: string, name: string): string {
    return writing(target, () => {
      const folder = mkdtempSync(join(dirname(target), ".hangman-"));
      this.#cleanUps.push(removeByExit(folder));
      const draft = join(folder, basename(name));
      writeFileSync(draft, content);
      if (existsSync(target)) chmodSync(draft, statSync(target).mode);
      this.#drafts.push({ draft, target });
      return draft;
    });
  }

  /** Moves each draft to its target. If one cannot be moved, the earlier files are put back. */
  commit(): void {
    const moves = this.#drafts.flatMap(({ draft, target }) => [
      ...(existsSync(target) ? [{ from: target, to: `${draft}.old`, target }] : []),
      { from: draft, to: target, target },
    ]);
    for (const [at, { from, to, target }] of moves.entries()) {
      try {
        writing(target, () => renameSync(from, to));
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

function writing<Value>(target: string, write: () => Value): Value {
  try {
    return write();
  } catch (thrown) {
    const remedy = isDiskFull(thrown) ? "Make room, or choose" : "Choose";
    throw new HangmanError(
      "WRITE_FAILED",
      `Cannot write ${printable(target)}: ${fileProblem(thrown)}. No file was changed. ${remedy} another path.`,
    );
  }
}
