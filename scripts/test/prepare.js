import { requireBrowser } from "../lib/browser.js";
import { dist, root } from "../lib/paths.js";
import { build } from "../lib/setup.js";
import { stampsOf } from "../lib/stamps.js";
import { needsOf } from "./needs.js";

/** Vitest's global set-up. It finds a browser and builds, if the chosen tests need that. */
export function setup({ vitest }) {
  const needs = needsOf(vitest.state.getPaths());
  if (needs.delete("browser")) process.env.ASALTO_BROWSER = requireBrowser();
  process.env.ASALTO_DIST = dist;
  const stale = [...needs].filter(stampsOf(root, dist).isStale);
  if (!stale.length) return;
  console.error(`Building ${stale.join(", ")}…`);
  build(stale);
}
