import type { Term } from "../../dice/sum";
import { impossible } from "../../engine/refusal";
import { daysRestedSince, forgetRest, restAction } from "../../shared/campaign/rest";
import { durationText } from "../../shared/time/duration";
import { type Id, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import { DAY } from "../../state/time";
import { GAME } from "../basics";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { showsWildOne } from "../rolling/wild-die";
import { SETTINGS, term } from "../settings";
import { liveThrough, requireNoStrangle } from "../turns/time";
import { addWound, WOUND_LEVELS, woundLevel, type WoundLevel } from "../wounds/wounds";

/** Rest: the days between two rolls at a wound level, and the setting that each must reach. Other levels have none. */
function periodOf({ settings }: D6State, level: WoundLevel | undefined) {
  if (level === "incapacitated")
    return { days: settings.incapacitatedRestDays, needs: "incapacitatedRestNeeds" } as const;
  return level === "wounded" || level === "severe"
    ? ({ days: settings.woundedRestDays, needs: "woundedRestNeeds" } as const)
    : undefined;
}

export const canRest = (character: D6Character) => !["mortal", "dead"].includes(woundLevel(character) ?? "");

/** Rest: success lowers the level by one, and a failure with a wild 1 raises it. */
function rollToRecover(play: D6Play, who: Id, needs: Term): void {
  const suffix = play.suffix({ who, key: "recover" });
  const roll = planRoll(play, {
    who,
    key: `recover${suffix}`,
    skill: "strength",
    title: i18n("d6.rest.roll"),
    mandatory: true,
    atRest: true,
  });
  const difficulty = planDifficulty(play, { who, key: `needs${suffix}` }, i18n("d6.term.difficulty"), [needs]);
  const line = makeRoll(play, roll);
  if (resolveTest(play, "check", line.total.value, difficulty)) play.mark(who, { kind: "healed" });
  else if (showsWildOne(line)) addWound(play, who, "wounded");
}

function recover(play: D6Play, who: Id, days: number): void {
  play.end(who, "rest");
  const [before, wound] = [woundLevel(play.get(who)), markOf(play.get(who), "wound")];
  const source = SETTINGS.woundedRestDays;
  if (!before || !wound) return play.note(i18n("rest.note.rested", { who: { who } }), { who });
  let left = days + daysRestedSince(play.get(who), wound);
  const present = () => periodOf(play, woundLevel(play.get(who)));
  for (let period = present(); period && left >= period.days; period = present()) {
    left -= period.days;
    rollToRecover(play, who, term(play.settings, period.needs));
  }
  const [level, next] = [woundLevel(play.get(who)), present()];
  forgetRest(play, who, undefined);
  if (next && left) play.mark(who, { kind: "rested", days: left });
  if (next) play.note(i18n("d6.rest.next", { time: durationText((next.days - left) * DAY) }), { who, source });
  if (!level) return play.note(i18n("d6.note.cured", { who: { who } }), { who, tone: "good", source });
  const change = Math.sign(WOUND_LEVELS.indexOf(level) - WOUND_LEVELS.indexOf(before));
  const key = change < 0 ? "d6.note.better" : change ? "d6.rest.worse" : "d6.rest.same";
  play.note(i18n(key, { who: { who }, level: i18n(`d6.status.${level}`) }), {
    who,
    tone: change < 0 ? "good" : "bad",
    source,
  });
}

/** Rest: a roll of Strength for each period. Days left over count towards the next, unless a new wound comes first. */
export const rest = restAction({
  game: GAME,
  require(play: D6Play, group) {
    const who = group.find((each) => !canRest(play.get(each)));
    if (who) impossible(woundLevel(play.get(who)) === "dead" ? "d6.refused.dead" : "d6.rest.mortal", { who: { who } });
    requireNoStrangle(play, group);
  },
  liveThrough,
  recover,
});
