import { activeRuleset } from "../models/world/settings";
import { statusEffectFor } from "../models/actors/status-effects";
import { t } from "../platform/language";
import { askToConfirm } from "../platform/notifications";

/** An actor's ActiveEffects, without those that only mirror the rules' statuses. */
function listedEffects(actor: Actor.Implementation) {
  const icons = new Set(activeRuleset().conditions.statuses.map(({ id }) => statusEffectFor(id)._id));
  return [...actor.allApplicableEffects()].filter(({ id }) => !icons.has(id ?? ""));
}

export const effectRows = (actor: Actor.Implementation) =>
  listedEffects(actor).map(({ uuid, name, img, disabled }) => ({ uuid, name, img, on: String(!disabled) }));

const effectAt = (actor: Actor.Implementation, target: HTMLElement) =>
  listedEffects(actor).find(({ uuid }) => uuid === target.closest<HTMLElement>("[data-effect]")?.dataset.effect);

export async function toggleEffect(actor: Actor.Implementation, target: HTMLElement) {
  const effect = effectAt(actor, target);
  await effect?.update({ disabled: !effect.disabled });
}

export async function deleteEffect(actor: Actor.Implementation, target: HTMLElement) {
  const effect = effectAt(actor, target);
  if (effect && (await askToConfirm(t("sheet.delete"), [t("sheet.deleteQuestion", { name: effect.name })])))
    await effect.delete();
}
