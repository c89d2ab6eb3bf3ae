import { derivedId } from "../rules/core/ids";
import { activeRuleset } from "./world";

/** A status as Foundry lists it. Its effect is only an icon: it has a fixed id, and no changes or duration. */
export const statusEffectFor = (status: string) => ({
  _id: derivedId("status", status),
  id: status,
  name: `ASALTO.${activeRuleset().id}.status.${status}`,
  img: `systems/asalto/icons/status/${status}.svg`,
});

/** Call once the world's ruleset is known. */
export function registerStatuses(): void {
  const { statusKinds } = activeRuleset();
  CONFIG.statusEffects = statusKinds.map(({ id }) => statusEffectFor(id));
  CONFIG.specialStatusEffects.DEFEATED = statusKinds.find(({ defeated }) => defeated)?.id ?? "dead";
}
