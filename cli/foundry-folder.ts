import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { listOf } from "../src/formats/replay/file/values";
import { i18n } from "../src/rules/state/text";
import { resolveFolder } from "./arguments";
import { fail } from "./errors";
import { isFolder, userDataFolder } from "./folders";
import { readText } from "./read-text";

const optionsSchema = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.nullish(v.string()) }));

function requireFolder(path: string): string {
  return isFolder(path) ? path : fail(i18n("cli.install.noFolder", { folder: { text: path } }));
}

/** Foundry leaves its options in the default folder even when they move the data elsewhere. */
async function configuredFolder(home: string): Promise<string> {
  const file = join(home, "Config", "options.json");
  if (!existsSync(file)) return home;
  const options = v.safeParse(optionsSchema, await readText(file));
  if (!options.success) fail(i18n("cli.install.badOptions", { file: { text: file } }));
  return requireFolder(resolve(home, options.output.dataPath ?? ""));
}

/** People name the folder that holds `Data`, or `Data` itself, or `Data/systems`. */
function typedFolder(typed: string): string {
  const path = requireFolder(resolveFolder(typed));
  if (isFolder(join(path, "Data"))) return path;
  if (basename(path) === "systems" && basename(dirname(path)) === "Data") return dirname(dirname(path));
  return basename(path) === "Data" ? dirname(path) : path;
}

/** Foundry's user data folder: the one that holds `Config`, `Data` and `Logs`. */
export async function findFoundryFolder(typed = process.env.FOUNDRY_VTT_DATA_PATH): Promise<string> {
  if (typed) return typedFolder(typed);
  const usual = [join(userDataFolder(), "FoundryVTT"), join(homedir(), "FoundryVTT"), join(homedir(), "foundrydata")];
  const home = usual.find((path) => isFolder(join(path, "Config")) || isFolder(join(path, "Data")));
  return configuredFolder(home ?? fail(i18n("cli.install.notFound", { folders: listOf(usual) })));
}
