import { derivedId } from "../../rules/state/ids";
import { activeRuleset } from "../world";

/** A status as Foundry lists it. Its effect is only an icon: it has a fixed id, and no changes or duration. */
export const statusEffectFor = (status: string) => ({
  _id: derivedId("status", status),
  id: status,
  name: `ASALTO.${activeRuleset().id}.status.${status}`,
  img: `systems/asalto/icons/status/${activeRuleset().conditions.statuses.find(({ id }) => id === status)?.icon ?? status}.svg`,
});

/** Foundry's statuses that have the name of one of ours under another id. In a menu, the two would look alike. */
const NAMESAKES: Readonly<Record<string, string>> = { stun: "stunned" };

/** Puts ours before those of Foundry and modules, and in place of any with the same id. Call once the ruleset is known. */
export function registerStatuses(): void {
  const { statuses } = activeRuleset().conditions;
  const isOurs = (status?: string) => statuses.some(({ id }) => id === status);
  const others = CONFIG.statusEffects
    .filter(({ id }) => !isOurs(id))
    .map((status) => (isOurs(NAMESAKES[status.id]) ? { ...status, hud: false } : status));
  CONFIG.statusEffects = [
    ...statuses.map(({ id }, index) => ({ ...statusEffectFor(id), order: index - statuses.length })),
    ...others,
  ];
  CONFIG.specialStatusEffects.DEFEATED = statuses.find(({ defeated }) => defeated)?.id ?? "dead";
}
