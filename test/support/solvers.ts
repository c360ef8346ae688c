import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { workspace } from "./cli.js";
import { someWords } from "./words.js";

const { stdout } = spawnSync("python3", ["-c", "import sys; print(sys.executable)"]);
export const hasPython = Boolean(stdout?.length);

export const ALL = someWords(400).slice(0, 400);
export const SECRETS = ALL.filter((_, at) => at % 8 === 0);
export const KNOWN = ALL.filter((_, at) => at % 8 > 0);
export const ORDER = "eiarntsolcudpmhgybfvkwzxqj";

/** Python that defines `pick`, which guesses in the order that an expression gives. */
export const picking = (order = `"${ORDER}"`) =>
  `def pick(pattern, guessed):\n    return next(c for c in ${order} if c not in guessed)\n`;

/** A workspace for Python solvers. Their Python sees no installed package but those in `site-packages`. */
export function solverWorkspace() {
  const tools = workspace();
  function write(name, content, mode?) {
    mkdirSync(dirname(tools.path(name)), { recursive: true });
    tools.write(name, content, mode);
    return name;
  }
  const command = `PYTHONPATH='${tools.path("site-packages")}' exec '${String(stdout).trim()}' -S "$@"`;
  write("bare/python", ["#!/bin/sh", command], 0o755);
  write("secrets.txt", SECRETS);
  write("known.txt", KNOWN);
  const lists = ["--words", "secrets.txt", "--known", "known.txt"];
  const flags = [...lists, "--threads", "1", "--python", "bare/python"];
  const reference = write(
    "reference.mjs",
    `const guess = ({ guessed }) => [..."${ORDER}"].find((c) => !guessed.includes(c));
export default { create: () => ({ guess }) };`,
  );

  async function bench(spec, ...more) {
    const { results, notes } = await tools.json(["bench", spec, ...flags, ...more]);
    const [{ wins, forfeits, gamesByMisses, winsByGuesses, forfeitExamples }] = results;
    const games = { wins, forfeits, gamesByMisses, winsByGuesses, forfeitExamples };
    return { ...results[0], games, notes: notes.join("\n") };
  }

  let expected: Promise<object> | undefined;
  return {
    ...tools,
    write,
    flags,
    bench,
    /** The games of a solver that guesses in `ORDER`. */
    expectedGames() {
      expected ??= bench(reference).then(({ games }) => games);
      return expected;
    },
    refusesSolver: (spec, message, ...more) =>
      tools.refuses(["bench", spec, ...flags, ...more], message),
    /** A cell is its text, or an object with `source` and `metadata`. */
    notebook(name, ...cells) {
      const full = cells.map((cell) => (typeof cell === "string" ? { source: cell } : cell));
      return write(name, JSON.stringify({ cells: full.map((c) => ({ cell_type: "code", ...c })) }));
    },
  };
}
