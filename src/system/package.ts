import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Loads a module on first use, where `import()` would make the caller asynchronous. */
export const loadNow: NodeJS.Require = createRequire(import.meta.url);

const root = dirname(loadNow.resolve("hangman-arena/package.json"));

/** The path of one of this package's own files, the same from source and from `dist`. */
export function packageFile(path: string): string {
  return join(root, path);
}

/** The JavaScript built from one of the entries in scripts/bundle.mjs, such as `src/index`. */
export function builtFile(entry: string): string {
  return packageFile(`dist/${entry}.js`);
}

/** A bundled list, as the build has packed it. */
export function packedListFile(name: string): string {
  return packageFile(`dist/words/${name}.packed`);
}
