import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const dist = resolve(process.env.ASALTO_DIST || join(root, "dist"));
