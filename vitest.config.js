import { defineConfig } from "vitest/config";

const TIMEOUT = 120_000;

export default defineConfig({
  test: {
    dir: "tests",
    include: ["**/*.test.js"],
    globalSetup: "scripts/test/global-setup.js",
    maxWorkers: 3,
    // A worker keeps its modules and its browser from one file to the next.
    isolate: false,
    // The tests read these without importing them.
    forceRerunTriggers: ["**/tests/{cases,stat-blocks}/*", "**/lang/*.json"],
    testTimeout: TIMEOUT,
    hookTimeout: TIMEOUT,
  },
});
