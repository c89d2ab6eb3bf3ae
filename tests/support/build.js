import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export { dist, root } from "../../scripts/lib/paths.js";

/** An empty folder that lasts as long as the test. Its name has a space and an accent, as users' folders do. */
export function scratchFolder(prefix = "asalto ñ-") {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
