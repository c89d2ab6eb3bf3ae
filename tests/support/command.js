import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { root, scratchFolder } from "./build.js";

const BIN = join(root, "bin", "asalto.js");

/** English, in a home of its own, so that no test can touch the user's Foundry. */
const environment = ({ home = scratchFolder(), env }) => ({
  ...process.env,
  LC_ALL: "en_GB.UTF-8",
  HOME: home,
  USERPROFILE: home,
  LOCALAPPDATA: "",
  XDG_DATA_HOME: "",
  FOUNDRY_VTT_DATA_PATH: "",
  ...env,
});

/** Runs the built command to its end. Whatever it was given, it must show no stack trace and no bare language key. */
export function asalto(args, { bin = BIN, ...options } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    env: environment(options),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
  expect(/ASALTO\.\S+/.exec(stdout + stderr)?.[0]).toBeUndefined();
  return { status, stdout, stderr };
}

/** Replays a file with this text or these bytes. */
export function replay(content, args = [], { command = "replay", ...options } = {}) {
  const file = join(scratchFolder(), "fight.yaml");
  writeFileSync(file, content);
  return asalto([command, file, ...args], options);
}

/** Starts `asalto practice`, until the test ends, and gives the address that it prints. */
export async function practice(args, { bin = BIN, ...options } = {}) {
  const child = spawn(process.execPath, [bin, "practice", ...args], {
    env: environment(options),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  const [said] = await Promise.race([once(child.stdout, "data"), exited]);
  expect(String(said)).toMatch(/http:\/\/(127\.0\.0\.1|localhost):\d+/);
  return { url: new URL(/http:\S+/.exec(said)[0]), said: String(said) };
}
