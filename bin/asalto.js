#!/usr/bin/env node
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const inCheckout = existsSync(join(root, "scripts"));
const dist = resolve((inCheckout && process.env.ASALTO_DIST) || join(root, "dist"));
const args = process.argv.slice(2);

if (inCheckout) {
  const needed = { practice: ["system", "practice"], install: ["system"] };
  const parts = ["cli", ...(Object.hasOwn(needed, args[0]) ? needed[args[0]] : [])];
  const missing = parts.filter((part) => !existsSync(join(dist, part)));
  if (missing.length) (await import("../scripts/lib/setup.js")).installAndBuild(missing);
}

// Playwright can't be bundled, and the build may be in a folder from which it can't be found.
const loadPlaywright = () => import("playwright-core");

const { main } = await import(pathToFileURL(join(dist, "cli", "main.mjs")).href);
process.exitCode = await main(args, { dist, loadPlaywright });
