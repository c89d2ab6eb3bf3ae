import type { DialogField } from "../../engine/action";
import { coverAgainst, coverField, labelOfCover } from "../../shared/cover";
import { i18n } from "../../state/text";
import { COVERS, GAME } from "../basics";
import { toIdList } from "../fields";
import { term } from "../settings";
import { isD6Vehicle } from "../vehicles/vehicle";
import { type AttackRule, valueForTarget } from "./rule";
import { isRanged, weaponOfIntent } from "./weapons";

/** Cover counts against shots. The dialog starts from the walls and the target's own, and folds the field away while there is none. */
export const coverRule: AttackRule = {
  fields(state, { by = "", at, second }, first) {
    if (![first, weaponOfIntent(state, { by, with: second })].some(isRanged)) return [];
    const targets = toIdList(at);
    return targets.map((who, index): DialogField => {
      const label = targets.length > 1 ? i18n("battlefield.coverOf", { who: { who } }) : i18n("battlefield.cover");
      return { ...coverField(GAME, state, by, who), name: "behind", index, label };
    });
  },

  modifiers(play, attack) {
    const target = play.get(attack.at);
    const cover = coverAgainst(
      GAME,
      play,
      attack.intent.by,
      target,
      attack.shot ?? {},
      valueForTarget(attack, "behind"),
    );
    const level = isRanged(attack.weapon) && COVERS.find((each) => each === cover.level);
    // Adding a vehicle's scale to the roll would add it against the other targets too.
    const scale = isD6Vehicle(target) && term(play.settings, "scale", -target.scale);
    return { difficulty: [level && term(play.settings, `${level}Cover`, undefined, labelOfCover(GAME, cover)), scale] };
  },
};
