// The package as Node loads it. Commands and built-ins are loaded from dist, and share these copies.
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

export const { evaluate, playGame } = load("../../dist/src/index.js");
export const { Interrupted, Io } = load("../../dist/src/cli/io.js");
export const { main } = load("../../dist/src/cli/program.js");
