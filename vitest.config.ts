import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: ["test/support/seed-properties.ts"],
    maxWorkers: "100%",
    // A guard against hangs, not a measure of speed: `npm run bench` shows that.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
