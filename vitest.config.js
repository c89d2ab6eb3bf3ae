import { defineConfig } from "vitest/config";

const TIMEOUT = 120_000;

export default defineConfig({
  test: { include: ["tests/**/*.test.js"], maxWorkers: 2, testTimeout: TIMEOUT, hookTimeout: TIMEOUT },
});
