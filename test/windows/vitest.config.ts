import { defineConfig } from "vitest/config";

// These files are not named .test.ts, because they work only in what run.sh sets up.
export default defineConfig({
  test: { include: ["test/windows/*.wine.ts"], testTimeout: 300_000, reporters: "verbose" },
});
