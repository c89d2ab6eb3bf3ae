import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { i18n } from "../src/rules/state/text";
import { errorCode, fail } from "./errors";

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Where this system keeps each user's application data. */
export function userDataFolder(): string {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support");
  return XDG_DATA_HOME || join(homedir(), ".local", "share");
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** Keeps two practice tables from overwriting each other's saves. A lock left by a crash is ignored. */
export function lockFolder(folder: string): void {
  const lock = join(folder, "table.pid");
  if (existsSync(lock) && isRunning(Number(readFileSync(lock, "utf8")))) {
    fail(i18n("cli.practice.inUse", { folder: { text: folder }, lock: { text: lock } }));
  }
  writeFileSync(lock, String(process.pid));
  process.once("exit", () => rmSync(lock, { force: true }));
}
