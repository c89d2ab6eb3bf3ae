import { startAction } from "../apps/begin-action";
import { amountText, localizeForUser } from "../apps/views";
import { defaultImage, drawingOf } from "../models/images";
import { activeRuleset } from "../models/world/settings";
import { t } from "../platform/language";
import { newIntent } from "../rules/engine/intent";
import type { Character, State } from "../rules/state/state";
import { buttonView } from "./buttons";
import type { SheetLayout } from "./layout";

/** The budget and the archetypes of a character who is being made. */
export function makingView(state: State, character: Character, layout: SheetLayout) {
  const { id: ruleset, campaign } = activeRuleset();
  const { allowances, warnings } = campaign.budget(state, character);
  const roll = layout.makingButton?.(character);
  return {
    allowances: allowances.map(({ id, label, unit, spent, total }) => ({
      id,
      label: localizeForUser(label),
      spent: amountText(unit, spent),
      total: amountText(unit, total),
      percent: Math.min(100, Math.round((100 * spent) / (total || 1))),
      tone: spent > total ? "bad" : spent === total ? "good" : "warn",
      left: spent < total && t("making.left", { amount: amountText(unit, total - spent) }),
    })),
    warnings: warnings.map(localizeForUser),
    hint: t(`${ruleset}.making.hint`),
    roll: roll && buttonView(roll),
    archetypes: campaign.archetypes.map((id) => ({
      id,
      name: t(`${ruleset}.archetype.${id}`),
      about: t(`${ruleset}.aboutArchetype.${id}`),
      img: drawingOf(`${ruleset}Character`, id),
      chosen: String(character.concept === t(`${ruleset}.archetype.${id}`)),
    })),
  };
}

/** Starts from an archetype. It also gives its name and drawing to a character who has none of their own. */
export async function chooseArchetype(actor: Actor.Implementation, archetype: string): Promise<void> {
  const { id: ruleset, campaign } = activeRuleset();
  const nameOf = (id: string) => t(`${ruleset}.archetype.${id}`);
  const imageOf = (id: string) => drawingOf(`${ruleset}Character`, id);
  await actor.update({
    ...(["", ...campaign.archetypes.map(nameOf)].includes(actor.system.concept) && {
      system: { concept: nameOf(archetype) },
    }),
    ...([defaultImage("actors", actor.type), ...campaign.archetypes.map(imageOf)].includes(actor.img ?? "") && {
      img: imageOf(archetype),
    }),
  });
  await startAction(newIntent({ do: "archetype", by: actor.uuid, archetype }), true);
}
