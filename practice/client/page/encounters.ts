import type { Data } from "../../common/objects";
import { updateDocuments } from "../documents/writes";
import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { collections, currentUser, viewedCombat } from "../game/state";
import { oneAtATime } from "./dom";
import { SettingsWindow } from "./settings-window";

/** One write, so that no client sees two active encounters. */
function activate(id: string): Promise<unknown> {
  const changing = collections.combats.filter((combat) => combat.active !== (combat.id === id));
  return updateDocuments(
    "Combat",
    changing.map((combat) => ({ _id: combat.id, active: combat.id === id })),
  );
}

async function createEncounter(): Promise<void> {
  const combat = await configOf("Combat").documentClass.create({});
  if (combat) await activate(combat.id);
}

/** The actions of the tracker's header. */
export const ENCOUNTER_ACTIONS: Record<string, (event: MouseEvent, target: HTMLElement) => unknown> = {
  createCombat: oneAtATime(createEncounter),
  cycleCombat: (_event, target) => activate(target.dataset.combatId ?? ""),
  trackerSettings: () => new SettingsWindow().render({ force: true }),
  rollAll: () => viewedCombat()?.rollAll(),
  rollNPC: () => viewedCombat()?.rollNPC(),
  endCombat: () => viewedCombat()?.endCombat(),
};

/** What the tracker's header shows. */
export function encounterContext(): Data {
  const combat = viewedCombat();
  const title = combat ? (combat.round ? "round" : "notStarted") : "none";
  return {
    user: { isGM: currentUser().isGM },
    hasCombat: Boolean(combat),
    title: t(`encounters.${title}`, { round: combat?.round }),
    combats: collections.combats.contents.map(({ id }, index) => ({
      id,
      number: index + 1,
      label: t("encounters.numbered", { number: index + 1 }),
      active: id === combat?.id,
    })),
  };
}
