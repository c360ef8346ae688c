import { lstatSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isModuleNamespaceObject } from "node:util/types";
import { createJiti } from "jiti";
import { isDiskFull } from "../system/errors.js";
import { builtFile, loadNow } from "../system/package.js";
import { tempFileError } from "../system/temp-files.js";
import { BUNDLED_LISTS } from "../words/bundled.js";

type Exports = Record<string, unknown>;

/** Compiled code gets each import from `jitiImport`. Wrapped on line 1, so no line moves. */
const INTEROP = "hangman-arena/interop";
const WRAP_IMPORTS = `{ const load = jitiImport; jitiImport = (...id) => load(...id).then(require("${INTEROP}")); }`;

/**
 * Node finds only some of a CommonJS module's exports, and does not unwrap tsc's `exports.default`.
 * jiti's fix, `interopDefault`, sends every call to an import through a slow proxy.
 */
function withCommonJsNames(namespace: Exports): Exports {
  const inner = namespace?.default as Exports | undefined;
  if (!isModuleNamespaceObject(namespace) || Object(inner) !== inner) return namespace;
  const merged = Object.defineProperty({}, "__esModule", { value: true });
  for (const from of inner?.__esModule ? [inner, namespace] : [namespace, inner as Exports]) {
    for (const name of Object.keys(from).filter((key) => !Object.hasOwn(merged, key))) {
      // A variable stays live. A function is copied, since it may be called in a hot loop.
      const { value } = Object.getOwnPropertyDescriptor(from, name) ?? {};
      const access = typeof value === "function" ? { value } : { get: () => from[name] };
      Object.defineProperty(merged, name, { enumerable: true, ...access });
    }
  }
  return merged;
}

/** A folder that no other user can read or plant code in, or else no cache at all. */
function privateCache(): string | false {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `hangman-arena-modules-${user ?? "own"}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(folder);
    return (user === undefined || (uid === user && (mode & 0o077) === 0)) && folder;
  } catch {
    return false;
  }
}

function explainLoadError(thrown: unknown): never {
  // The cache of compiled code is ours, so the strategy is not to blame if there is no room for it.
  if (isDiskFull(thrown)) throw tempFileError(thrown);
  // The line of the import is reported, so a remedy serves better than Node's list of importers.
  if (thrown instanceof Error)
    thrown.message = thrown.message.replace(
      /\nRequire stack:.*/s,
      ". Install it, or correct the path",
    );
  throw thrown;
}

/** Adds the package's other entries, each of which is loaded only if the module imports it. */
function withOtherEntries(modules: Exports): Exports {
  const lists = Array.from(BUNDLED_LISTS.keys(), (name) => `words/${name}`);
  for (const entry of ["game", "strategies", "testing", ...lists]) {
    const name = `hangman-arena/${entry}`;
    Object.defineProperty(modules, name, { enumerable: true, get: () => loadNow(name) });
  }
  return modules;
}

/** Compiles TypeScript, and lets the module import this package even if it is not installed. */
export async function importUsersModule(file: string): Promise<Exports> {
  const compiler = createJiti(file, { interopDefault: false, fsCache: false });
  const jiti = createJiti(file, {
    interopDefault: false,
    tsconfigPaths: true,
    fsCache: privateCache(),
    transform(options) {
      const code = compiler.transform(options);
      return { code: options.async ? code.replace(/^"use strict";/, `$&${WRAP_IMPORTS}`) : code };
    },
    virtualModules: withOtherEntries({
      [INTEROP]: withCommonJsNames,
      "hangman-arena": await import(pathToFileURL(builtFile("src/index")).href),
    }),
  });
  return withCommonJsNames(await jiti.import<Exports>(file).catch(explainLoadError));
}
