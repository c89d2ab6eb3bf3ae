import type { Id } from "../core/state";
import { say } from "../core/words";
import { MINUTE } from "../core/time";
import { FIGURES, term } from "./figures";
import type { D6Play } from "./game";
import { planRoll } from "./rolling/pool";
import { makeRoll } from "./rolling/roll";
import { planDifficulty, test } from "./rolling/test";
import { dyingSince, wound } from "./wounds";

function survives(play: D6Play, who: Id, minutes: number): boolean {
  const suffix = play.suffix({ who, key: "check" });
  const title = say("d6.roll.dying", { minutes });
  const roll = planRoll(play, { who, key: `check${suffix}`, skill: "strength", title, compelled: true });
  const terms = [term(play.settings, "minutesDying", minutes)];
  const difficulty = planDifficulty(play, { who, key: `minutes${suffix}` }, say("d6.term.difficulty"), terms);
  return test(play, "check", makeRoll(play, roll, difficulty.sum.value).total.value, difficulty);
}

/** Wounds: for each minute that has ended since `from`, the mortally wounded roll Strength against the minutes passed. */
export function rollForTheDying(play: D6Play, from: number): void {
  if (play.time <= from) return;
  const dying = play.everyone().flatMap((character) => {
    const since = dyingSince(character);
    return since === undefined ? [] : { who: character.id, since };
  });
  play.each(dying, ({ who, since }) => {
    const minutesAt = (time: number) => Math.max(0, Math.floor((time - since) / MINUTE));
    for (let minutes = minutesAt(from) + 1; minutes <= minutesAt(play.time); minutes++) {
      if (survives(play, who, minutes)) continue;
      wound(play, who, "dead");
      return play.note(say("d6.note.dies", { who: { who } }), { who, tone: "bad", source: FIGURES.minutesDying });
    }
  });
}
