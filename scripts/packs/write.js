import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { runnerImport } from "vite";
import { root } from "../lib/paths.js";

const COLLECTIONS = { Actor: ["actors", "items"], Item: ["items"], JournalEntry: ["journal", "pages"] };

let loading;

/** Through Vite, because the contents come from the rules' TypeScript. */
async function loadPacks() {
  loading ??= runnerImport(join(root, "scripts", "packs", "contents.js"), { root, logLevel: "warn" });
  return (await loading).module.packsIn(root);
}

/** The compiler skips a document that has no `_key`. */
function keyed(document, [collection, embedded]) {
  const withKey = (child) => ({ ...child, _key: `!${collection}.${embedded}!${document._id}.${child._id}` });
  return {
    ...document,
    _key: `!${collection}!${document._id}`,
    ...(embedded && { [embedded]: document[embedded].map(withKey) }),
  };
}

async function compile({ type, path, documents }, system) {
  const sources = mkdtempSync(join(tmpdir(), "asalto-pack-"));
  try {
    for (const document of documents) {
      writeFileSync(join(sources, `${document._id}.json`), JSON.stringify(keyed(document, COLLECTIONS[type])));
    }
    await compilePack(sources, join(system, path));
  } finally {
    rmSync(sources, { recursive: true, force: true });
  }
}

/** The LevelDB folders that Foundry reads. */
export async function writeCompendia(system) {
  await Promise.all((await loadPacks()).map((pack) => compile(pack, system)));
}

/** The same documents as JSON, since a browser can't read LevelDB. */
export async function writePracticePacks(practice) {
  const folder = join(practice, "packs");
  mkdirSync(folder, { recursive: true });
  for (const { name, documents } of await loadPacks()) {
    writeFileSync(join(folder, `${name}.json`), JSON.stringify(documents));
  }
}
