import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, parse } from "node:path";
import { badOption, fileProblem, HangmanError, isDiskFull } from "../system/errors.js";
import { packageFile } from "../system/package.js";
import { printable, quote } from "../system/text.js";

const example = (name: string): string =>
  readFileSync(packageFile(`strategies/examples/${name}`), "utf8");

/** The TypeScript starter has no type annotations, so it is JavaScript too. */
const moduleStarter = (name: string): string =>
  example("starter.ts").replace('"starter"', () => JSON.stringify(name));

/** The class is not public, so it can keep its own name where the file's name would not compile. */
function javaStarter(name: string): string {
  const code = example("Starter.java");
  const isFree = /^[A-Z]\w*$/.test(name) && !new RegExp(`\\b${name}\\b`).test(code);
  return isFree ? code.replace("class Starter", `class ${name}`) : code;
}

const STARTERS: Record<string, (name: string) => string> = {
  ".py": () => example("starter.py"),
  ".ts": moduleStarter,
  ".mts": moduleStarter,
  ".js": moduleStarter,
  ".mjs": moduleStarter,
  ".java": javaStarter,
};

/** Writes a new file in the language of its extension. Returns how to name it as a strategy. */
export function writeStarter(file: string): string {
  const { name, ext } = parse(file);
  const code = STARTERS[ext]?.(name);
  if (code === undefined)
    throw badOption(
      `There is no starter for ${quote(file)}. Give a file name that ends in .py, .ts, .js or .java.`,
    );
  try {
    if (!existsSync(dirname(file))) mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code, { flag: "wx" });
  } catch (thrown) {
    const exists = (thrown as NodeJS.ErrnoException).code === "EEXIST";
    throw new HangmanError(
      isDiskFull(thrown) ? "WRITE_FAILED" : "BAD_OUTPUT_PATH",
      `Cannot write ${printable(file)}: ${exists ? "it already exists" : fileProblem(thrown)}. Choose another path.`,
    );
  }
  return isAbsolute(file) || /^\.\.?[\\/]/.test(file) ? file : `./${file}`;
}
