import { nameOfActor } from "../models/world/roster";
import { activeRuleset, readCharacter, readStateIn } from "../models/world";
import { localizeText, t } from "../platform/language";
import { warn } from "../platform/notifications";
import { asClicked, sendIntent } from "../referee/client/send";
import { permissionRefusal } from "../referee/shared/permissions";
import type { Bar } from "../rules/engine/ruleset";
import { catchRefusal, type Refusal } from "../rules/engine/refusal";

/** The rules' bar that a token's attribute names, whole or by its value. */
export const barAt = (attribute: string): Bar | undefined =>
  Object.entries(activeRuleset().bars).find(([id]) => [`bars.${id}`, `bars.${id}.value`].includes(attribute))?.[1];

/** Does what the rules make of a value that is typed in a bar, or says why it can't be done. */
export async function editBar(actor: Actor.Implementation, bar: Bar, typed: number, isDelta: boolean): Promise<void> {
  if (!Number.isInteger(typed)) return warn(t("notification.wholeBar"));
  const character = readCharacter(actor);
  const { value, max } = bar.read(readStateIn(""), character);
  const wanted = Math.min(max, isDelta ? value + typed : typed);
  if (wanted === value) return;
  const refuse = ({ reason }: Refusal) => warn(localizeText(reason, () => nameOfActor(actor)));
  const edit = catchRefusal(() => bar.edit(character, wanted));
  if ("refusal" in edit) return refuse(edit.refusal);
  if ("fields" in edit) return void (await actor.update({ system: edit.fields }));
  const refusal = permissionRefusal(game.user.id, activeRuleset(), edit.intent);
  if (refusal) refuse(refusal);
  else await sendIntent(asClicked(edit.intent));
}
