import type { DialogField } from "../../engine/action";
import { coverAgainst, coverChoices } from "../../shared/cover";
import { i18n } from "../../state/text";
import { COVERS, GAME } from "../basics";
import { term } from "../settings";
import { toIdList } from "../fields";
import { isD6Vehicle } from "../vehicles/vehicle";
import { valueForTarget, type AttackRule } from "./rule";
import { isRanged, weaponOfIntent } from "./weapons";

/** Cover counts against shots. The dialog starts from the target's own, and folds the field away while there is none. */
export const coverRule: AttackRule = {
  fields(state, { by = "", at, second }, first) {
    if (![first, weaponOfIntent(state, { by, with: second })].some(isRanged)) return [];
    const targets = toIdList(at);
    return targets.map((who, index): DialogField => {
      const target = state.find(who);
      const label = targets.length > 1 ? i18n("battlefield.coverOf", { who: { who } }) : i18n("battlefield.cover");
      const more = !target || !coverAgainst(GAME, state, by, target);
      return { type: "select", name: "behind", index, who, label, choices: coverChoices(GAME, state, by, who), more };
    });
  },

  modifiers(play, attack) {
    const target = play.get(attack.at);
    const named = coverAgainst(GAME, play, attack.intent.by, target, valueForTarget(attack, "behind"));
    const level = isRanged(attack.weapon) && COVERS.find((each) => each === named);
    // Adding a vehicle's scale to the roll would add it against the other targets too.
    const scale = isD6Vehicle(target) && term(play.settings, "scale", -target.scale);
    return { difficulty: [level && term(play.settings, `${level}Cover`), scale] };
  },
};
