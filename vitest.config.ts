import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (file: string): string => fileURLToPath(new URL(`src/${file}`, import.meta.url));

export default defineConfig({
  resolve: { alias: [{ find: /^hangman-arena$/, replacement: source("index.ts") }] },
  test: {
    include: ["test/**/*.test.ts"],
    // Workers and the command run from dist.
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/seed.ts",
    // The default leaves a core free, but many tests only wait for another process.
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
