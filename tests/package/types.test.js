import { join } from "node:path";
import { expect, test } from "vitest";
import { runTool } from "../../scripts/lib/run.js";
import { root } from "../support/build.js";

// The compiler fails on any `@ts-expect-error` whose line it accepts.
test("a wrong action, field or condition fails to compile @exhaustive", () => {
  const project = join(root, "tests", "package", "types");
  expect(runTool("typescript", "tsc", ["-p", project, "--pretty", "false"])).toBe(true);
});
