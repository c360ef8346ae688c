import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const source = (file: string): string => fileURLToPath(new URL(`src/${file}`, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^hangman-arena$/, replacement: source("index.ts") },
      { find: /^hangman-arena\/game$/, replacement: source("game.ts") },
    ],
  },
  test: {
    setupFiles: "test/support/seed.ts",
    // Commands change the working directory, which a thread cannot do.
    pool: "forks",
    // Loading the source again for each file would take longer than most files' tests.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // The default leaves a core free, but many tests only wait for another process.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Workers and commands run from dist.
    globalSetup: "test/support/build.ts",
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["test/**/*.test.ts"], exclude: ["test/e2e/**"] },
      },
      { extends: true, test: { name: "e2e", include: ["test/e2e/**/*.test.ts"] } },
    ],
  },
});
