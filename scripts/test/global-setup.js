import { dist, root } from "../lib/paths.js";
import { build } from "../lib/setup.js";
import { buildStamps } from "../lib/stamps.js";
import { prerequisitesOf } from "./prerequisites.js";

/** Vitest's global set-up. It finds a browser and builds, if the chosen tests need that. */
export async function setup({ vitest }) {
  const prerequisites = prerequisitesOf(vitest.state.getPaths());
  // Playwright is slow to load, and the rules' tests don't need it.
  if (prerequisites.delete("browser")) await (await import("../lib/browser.js")).requireBrowser();
  process.env.ASALTO_DIST = dist;
  const stale = [...prerequisites].filter(buildStamps(root, dist).isStale);
  if (!stale.length) return;
  console.error(`Building ${stale.join(", ")}…`);
  build(stale);
}
