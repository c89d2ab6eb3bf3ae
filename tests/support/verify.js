import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { seedId, worldFromSeed } from "../../practice/server/seed.ts";
import { dist, root, scratchFolder } from "./build.js";
import "./command.js";
import { openTable } from "./table.js";

const NO_LOGINS = { ASALTO_GM: "", ASALTO_GM_PASSWORD: "", ASALTO_PLAYER: "", ASALTO_PLAYER_PASSWORD: "" };
const IN_A_TERMINAL = ["--import", "data:text/javascript,process.stdin.isTTY=true"];

/**
 * Runs `asalto verify` in an empty folder. With `typed` it is in a terminal, and gets that line. `started` is given the
 * process. The home folder stays the user's, since Playwright may keep its browser there.
 */
export async function verify(args, { bin = join(root, "bin", "asalto.js"), env, typed, started } = {}) {
  const cwd = scratchFolder();
  const child = spawn(process.execPath, [...(typed ? IN_A_TERMINAL : []), bin, "verify", ...args], {
    cwd,
    env: { ...process.env, LC_ALL: "en_GB.UTF-8", ...NO_LOGINS, ...env },
  });
  onTestFinished(() => child.kill());
  if (typed) child.stdin.write(`${typed}\n`);
  started?.(child);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const file = join(cwd, "asalto-verify.html");
  const report = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  expect(/ASALTO\.\S+/.exec(stdout + stderr + report)?.[0]).toBeUndefined();
  return { status, stdout, stderr, report };
}

/** A world as Foundry creates it: one GM, and nothing else. */
export const newWorld = (ruleset, gm) => ({
  title: "New",
  settings: { "asalto.ruleset": ruleset },
  users: [{ _id: seedId("gm"), seat: "gm", role: 4, name: "Gamemaster", ...gm }],
});

/** A copy of the built system, with text added to the ends of some files. */
export function systemWith(additions) {
  const folder = scratchFolder();
  cpSync(join(dist, "system"), folder, { recursive: true });
  for (const [path, addition] of Object.entries(additions)) appendFileSync(join(folder, path), `\n${addition}`);
  return folder;
}

/** A table with one world, until the test ends. `world()` is what its server holds, and `onWrite` hears each write. */
export async function serveWorld(seed, { onWrite, ...options } = {}) {
  let world = worldFromSeed(seed);
  const changed = (change, _user, now) => {
    world = now;
    if (change.write) onWrite?.(change.write);
  };
  const table = await openTable({ worlds: { only: world }, observer: { admitted() {}, changed }, ...options });
  onTestFinished(() => table.close());
  return Object.assign(table, { world: () => world });
}
