import * as v from "valibot";
import { integer, type Intent, text } from "../engine/intent";
import { MAX_COUNT } from "../state/schema";
import { markOf, marksOf } from "../state/state";
import { i18n } from "../state/text";
import { hasFoundFood } from "./campaign/supplies";
import type { CdgCharacter } from "./character";
import { isDead } from "./character/vitals";
import { cdgIntent, defineAction } from "./define";
import { noteDeath } from "./wounds/damage";

/** An edit on the sheet that kills a character is followed by `death`, and one that feeds the hungry by `fed`. */
export function afterEdit(before: CdgCharacter, after: CdgCharacter): Intent | undefined {
  if (isDead(after) && !isDead(before)) return cdgIntent({ do: "death", by: after.id, life: before.life });
  return hasFoundFood(after) && !hasFoundFood(before) ? cdgIntent({ do: "fed", by: after.id }) : undefined;
}

/** Deleting an officer is followed by the `vacate` action for their subordinates. */
export function afterDeletion({ id, name, superior }: CdgCharacter, left: readonly CdgCharacter[]): Intent | undefined {
  const who = left.flatMap((each) => (each.superior === id ? each.id : []));
  return who.length ? cdgIntent({ do: "vacate", who, officer: id, name, above: superior }) : undefined;
}

const lifeLeftByWounds = (character: CdgCharacter) =>
  marksOf(character, "wound").reduce((left, { lost }) => left - lost, character.maxLife);

/** Reports the death of a character whose PdV were set to 0 on their sheet. Undoing it gives back the `life` that they had. */
export const death = defineAction({
  schema: v.strictObject({ by: text, life: v.optional(integer(1, MAX_COUNT)) }),
  quiet: true,
  icon: "skull",
  title: () => i18n("cdg.status.dead"),
  plan(play, { by: who }) {
    // Played again, it is this card that takes the PdV.
    if (!isDead(play.get(who))) play.needless("cdg.due.stillAlive", { who: { who } });
    return { numbers: [] };
  },
  run(play, { by: who, life }) {
    const character = play.get(who);
    if (play.replayed && isDead(character)) return;
    const from = character.life || (life ?? lifeLeftByWounds(character));
    if (from > 0 && !markOf(character, "dead")) play.change({ op: "set", who, field: "life", from, to: 0 });
    noteDeath(play, who);
  },
});
