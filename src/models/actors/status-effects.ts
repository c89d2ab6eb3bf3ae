import { localizeText } from "../../platform/language";
import { OWN_STATUS } from "../../rules/shared/own-conditions/course";
import type { Status } from "../../rules/state/condition";
import { derivedId } from "../../rules/state/ids";
import { imageOfOwnStatus } from "../images";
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

/** The icon of one of the GM's conditions. It is in no menu, since giving one takes a stage. */
export const ownStatusEffect = async (id: string, own: NonNullable<Status["own"]>) => ({
  // It starts as any status does, so that it has whatever makes Foundry draw it.
  ...(await ActiveEffect.implementation.fromStatusEffect("inCover")).toObject(),
  _id: derivedId("status", id),
  name: localizeText(own.name),
  img: imageOfOwnStatus(own),
  statuses: [id],
});

export const isOwnStatusEffect = ({ id, statuses }: ActiveEffect.Implementation) =>
  [...statuses].some((status) => status.startsWith(OWN_STATUS) && id === derivedId("status", status));
