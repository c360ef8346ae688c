import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type * as Jiti from "jiti";
import { loadNow } from "../system/package.js";

/** A relative path to code in any call counts too. It may also match in a comment or a string, which at worst adds a file. */
const IMPORT =
  /(?:\b(?:from|import|require)\s*\(?\s*|\((?=.\.{1,2}\/[^"'`\n]+\.[cm]?[jt]s\b))["'`]([^"'`\n]+)["'`]/g;

/** The files of a module's own that it imports, directly or not, at once or later. Nothing is run. */
export function importsOf(entry: string): string[] {
  const { createJiti }: typeof Jiti = loadNow("jiti");
  const resolver = createJiti(entry, { tsconfigPaths: true, fsCache: false });
  const found = new Set([entry]);
  for (const file of found) {
    if (!/\.[cm]?[jt]sx?$/.test(file)) continue;
    for (const [, name] of readFileSync(file, "utf8").matchAll(IMPORT)) {
      const url = name.startsWith("hangman-arena")
        ? undefined
        : resolver.esmResolve(name, { parentURL: file, try: true });
      if (url?.startsWith("file:") && !url.includes("/node_modules/"))
        found.add(fileURLToPath(url));
    }
  }
  return [...found].slice(1);
}
