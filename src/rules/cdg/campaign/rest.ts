import { impossible } from "../../engine/refusal";
import { daysRestedSince, forgetRest, restAction } from "../../shared/campaign/rest";
import { durationText } from "../../shared/time/duration";
import { type Id, marksOf } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import { DAY } from "../../state/time";
import { GAME } from "../basics";
import type { CdgCharacter } from "../character";
import { isDead } from "../character/vitals";
import type { CdgPlay } from "../define";
import { recordHealing } from "../due-checks/triggers";
import { ruleSourceOf } from "../settings";
import { liveThrough } from "../turns/time";
import { bleedingWounds } from "../wounds/bleeding";

export const canRest = (character: CdgCharacter) => !isDead(character) && !bleedingWounds(character).length;

/** Gives back PdV. They are no longer owed by the wounds that cost them, oldest first. */
function regainLife(play: CdgPlay, who: Id, amount: number): number {
  const regained = play.add({ who, field: "life" }, amount, { min: 0, max: play.get(who).maxLife });
  let left = regained;
  for (const { id: mark, lost } of marksOf(play.get(who), "wound"))
    left += play.add({ who, mark, field: "lost" }, -Math.min(lost, left));
  return regained;
}

function recover(play: CdgPlay, who: Id, days: number): void {
  const [{ maxBlows }, source] = [play.get(who), ruleSourceOf("lifePerDay")];
  const wounds = () => marksOf(play.get(who), "wound");
  const blows = play.add({ who, field: "blows" }, maxBlows, { min: 0, max: maxBlows });
  const life = regainLife(play, who, days * play.settings.lifePerDay);
  play.end(who, "rest");
  if (wounds().length) play.mark(who, { kind: "rested", days });
  const healed = wounds().filter((wound) => {
    const left = play.settings[`${wound.severity}RestDays`] - daysRestedSince(play.get(who), wound);
    const params = { wound: i18n(`cdg.status.${wound.severity}`), ...(left > 0 && { time: durationText(left * DAY) }) };
    play.note(i18n(left > 0 ? "cdg.rest.left" : "cdg.rest.heals", params), { who, source });
    return left <= 0;
  });
  for (const { id } of healed) play.unmark(who, id);
  if (healed.length) recordHealing(play, who);
  forgetRest(play, who, wounds()[0]);
  if (!life && !blows && !healed.length) return play.note(i18n("rest.note.rested", { who: { who } }), { who });
  const gained = { life: secretWord("gauge", who, life), blows: secretWord("gauge", who, blows) };
  play.note(i18n("cdg.note.recovers", { who: { who }, ...gained }), { who, tone: "good", source });
}

/** Rest: a day gives back every PdG and some PdV, and each wound heals when it has had its own days. */
export const rest = restAction({
  game: GAME,
  require(play: CdgPlay, group) {
    const who = group.find((each) => !canRest(play.get(each)));
    if (who) impossible(isDead(play.get(who)) ? "cdg.refused.dead" : "cdg.rest.bleeding", { who: { who } });
  },
  liveThrough,
  recover,
});
