import { createRequire } from "node:module";

// The package as Node loads it, for tests in which a built-in must share its copy of the API.
export const { evaluate, playGame } = createRequire(import.meta.url)("../../dist/src/index.js");
