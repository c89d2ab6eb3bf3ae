import { sumOf } from "../core/sum";
import { i18n } from "../core/text";
import { defenceOf } from "./defence";
import type { D6Play } from "./game";
import type { Stance } from "./marks";
import type { PlannedRoll } from "./rolling/pool";
import { makeRoll } from "./rolling/roll";
import { SETTINGS } from "./settings";

/** Defence: the dodge stands until the next action. A partial one that doesn't beat passive Defence is no use. */
export function takeStance(play: D6Play, stance: Stance, dodge: PlannedRoll): void {
  const { who } = dodge;
  const total = makeRoll(play, dodge, "any").total.value;
  const { passive } = play.get(who);
  const source = SETTINGS[stance];
  if (stance === "partialDefence" && total <= passive) {
    play.note(i18n("d6.note.staysPassive", { who: { who }, passive }), { who, source });
    return;
  }
  play.mark(who, { kind: "stance", stance, total });
  const sum = sumOf("number", defenceOf(play, play.get(who)));
  play.note(i18n("d6.note.stance", { who: { who }, defence: sum.value }), { who, tone: "good", source, sum });
}
