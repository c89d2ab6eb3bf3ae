import { t } from "../platform/language";
import { causeOf, inform } from "../platform/notifications";
import { escapeHtml } from "../rules/state/text";
import { type DocumentToMigrate, storedDocuments, withPacksUnlocked } from "./documents";
import { type Migration, MIGRATIONS } from "./migration";

const LOOK_AGAIN_MS = 500;
const GUARDED = ["Actor", "Item", "Combat", "Combatant", "ChatMessage"] as const;

const worldFormat = () => game.settings.get("asalto", "format");

const warnPermanently = (text: string) => void ui.notifications?.warn(escapeHtml(text), { permanent: true });

/** Keeps this client from writing one format's data into another's, until the function that it gives is called. */
function blockWrites(reason: string): () => void {
  let held = true;
  const allow = () => {
    if (held) ui.notifications?.warn(escapeHtml(reason));
    return !held;
  };
  for (const kind of GUARDED)
    for (const verb of ["Create", "Update", "Delete"] as const) Hooks.on(`pre${verb}${kind}`, allow);
  return () => void (held = false);
}

/** The format flag goes in the same write as the change, so no interruption can get a document changed twice. */
async function migrate(
  { kind, document, source }: DocumentToMigrate,
  migration: Migration,
  format: number,
): Promise<void> {
  try {
    const stored = source();
    const changes = (stored.flags?.asalto?.format ?? 0) < format && migration[kind]?.(stored, document.uuid);
    // A token's actor would be compared with its base, and lose what the two have in common.
    if (changes) await document.update({ ...changes, "flags.asalto.format": format }, { diff: false });
  } catch (cause) {
    throw new Error(`${document.uuid}: ${causeOf(cause)}`, { cause });
  }
}

async function runMigrations(migrations: readonly Migration[]): Promise<boolean> {
  inform(t("upgrade.started"));
  try {
    for (const [index, migration] of migrations.entries()) {
      const format = index + 2;
      if (worldFormat() >= format) continue;
      await migration.together?.(format);
      await withPacksUnlocked(async () => {
        for await (const found of storedDocuments()) await migrate(found, migration, format);
      });
      if (worldFormat() < format) await game.settings.set("asalto", "format", format);
    }
  } catch (error) {
    warnPermanently(t("upgrade.failed", { cause: causeOf(error) }));
    return false;
  }
  return true;
}

/** Waits for the active GM's upgrade, or until this user is the active GM. */
async function waitForGm(format: number): Promise<void> {
  const mustWait = () => worldFormat() < format && !game.user.isActiveGM;
  if (!mustWait()) return;
  const message = t("upgrade.waiting");
  const release = blockWrites(message);
  warnPermanently(message);
  while (mustWait()) await new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS));
  release();
}

/** Takes the world to the last migration's format. False if it can't be played. */
export async function upgradeWorld(migrations: readonly Migration[] = MIGRATIONS): Promise<boolean> {
  const format = migrations.length + 1;
  await waitForGm(format);
  if (worldFormat() > format) {
    const message = t("upgrade.newer", { found: worldFormat(), known: format });
    blockWrites(message);
    warnPermanently(message);
    return false;
  }
  if (worldFormat() < format && !(await runMigrations(migrations))) return false;
  inform(t("upgrade.done"));
  return true;
}
