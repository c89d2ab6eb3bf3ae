import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { clockOf, MINUTE, secondsPassedFor } from "../../state/time";
import type { D6Play } from "../define";
import { planDifficulty, resolveTest } from "../rolling/difficulty";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { SETTINGS, term } from "../settings";
import { addWound, mortalWound } from "./wounds";

function survives(play: D6Play, who: Id, minutes: number): boolean {
  const suffix = play.suffix({ who, key: "check" });
  const title = i18n("d6.roll.dying", { minutes });
  const roll = planRoll(play, {
    who,
    key: `check${suffix}`,
    skill: "strength",
    title,
    mandatory: true,
    ignoresWounds: true,
  });
  const terms = [term(play.settings, "minutesDying", minutes)];
  const difficulty = planDifficulty(play, { who, key: `minutes${suffix}` }, i18n("d6.term.difficulty"), terms);
  return resolveTest(play, "check", makeRoll(play, roll, difficulty.sum.value).total.value, difficulty);
}

/** Wounds: for each minute that has just ended, the mortally wounded roll their full Strength against the minutes passed. */
export function rollForTheDying(play: D6Play): void {
  const lived = play.changes.find((change) => change.op === "time")?.lived ?? [];
  const dying = lived.flatMap((who) => {
    const character = play.find(who);
    const mark = character && mortalWound(character);
    return mark ? { who, mark } : [];
  });
  play.each(dying, ({ who, mark }) => {
    const seconds = clockOf(play, mark) - (mark.time ?? 0);
    const minutesAt = (elapsed: number) => Math.max(0, Math.floor(elapsed / MINUTE));
    const first = minutesAt(seconds - secondsPassedFor(play.changes, who)) + 1;
    for (let minutes = first; minutes <= minutesAt(seconds); minutes++) {
      if (survives(play, who, minutes)) continue;
      addWound(play, who, "dead");
      return play.note(i18n("d6.note.dies", { who: { who } }), { who, tone: "bad", source: SETTINGS.minutesDying });
    }
  });
}
