import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { i18n } from "../src/rules/core/text";
import { codeOf, failed } from "./failure";

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Two tables on one folder would overwrite each other's saves. The lock of a table that crashed counts for nothing. */
export function lockFolder(folder: string): void {
  const lock = join(folder, "table.pid");
  if (existsSync(lock) && isRunning(Number(readFileSync(lock, "utf8")))) {
    failed(i18n("cli.practice.inUse", { folder: { text: folder }, lock: { text: lock } }));
  }
  writeFileSync(lock, String(process.pid));
  process.once("exit", () => rmSync(lock, { force: true }));
}
