import { isOverridden, type Term } from "../../dice/sum";
import type { Keyed } from "../../engine/answers";
import type { RollLine } from "../../engine/trace";
import { type DisplayText, i18n, secretWord } from "../../state/text";
import { pipsOf } from "../character/code";
import type { D6Play } from "../define";
import { askPoints, isSpentSince, NONE, pointsKey, rollPoints, spareOf } from "../rolling/points";
import { cojonesKey, hasCojonesAnswer } from "../rolling/pool";
import { makePlainRoll } from "../rolling/roll";
import { term } from "../settings";
import { woundLevel } from "./wounds";

/** What a victim may spend on resisting damage. */

const COJONES = { id: "cojones", label: i18n("d6.option.resistWithCojones"), icon: "fire" };

/** What was chosen for a roll, if anything. */
const chosenFor = (play: D6Play, roll: Keyed) =>
  hasCojonesAnswer(play, roll) ? COJONES.id : play.chosen(pointsKey(roll));

/** Refuses points or Cojones that were chosen beforehand for a roll that takes none. */
export function refuseSpending(play: D6Play, roll: Keyed): void {
  if ((chosenFor(play, roll) ?? NONE) !== NONE) play.needless("d6.refused.nothingOnDamage");
}

/** Cojones rolls the victim's Strength again. */
function rollStrengthAgain(play: D6Play, { who, key }: Keyed): Term[] {
  if (isSpentSince(play, pointsKey({ who, key }), "cojones", 1)) return [];
  if (!play.get(who).cojones) play.lacks("d6.refused.noCojones", { who: { who } });
  play.add({ who, field: "cojones" }, -1);
  const [keyed, title] = [cojonesKey({ who, key }), i18n("d6.term.cojones")];
  const strength = term(play.settings, "ability", pipsOf(play.get(who).strength), i18n("d6.attribute.strength"));
  const sum = play.pool(keyed, "code", [strength], {
    modifiable: { owner: who, names: ["strength"] },
    floor: term(play.settings, "leastDice"),
    takesModifiers: false,
  });
  return [term(play.settings, "resistingCojones", makePlainRoll(play, { ...keyed, title, sum }).total.value)];
}

/** The damage, and the wound that it does unless more is resisted. */
interface Wound {
  damage: number;
  result: DisplayText;
}

function ask(play: D6Play, line: RollLine, { damage, result }: Wound): string {
  const { who } = line;
  const prompt = i18n("d6.ask.surviving", {
    ...{ who: { who }, result, points: spareOf(play, who, "points") },
    damage: secretWord("total", who, damage),
    resisted: secretWord("total", who, line.total.value),
  });
  const options = spareOf(play, who, "cojones") ? [COJONES] : [];
  return askPoints(play, line, { topic: "surviving", prompt, options, skippedForNpcs: true }, true);
}

/**
 * Points on resistance: whoever is about to take a wound may add points or Cojones, which raise the line's total. The
 * wound counts while the question is open, so the rest of the exchange doesn't wait for it.
 */
export function raiseResistance(play: D6Play, line: RollLine, wound: Wound | undefined): void {
  if (!wound) refuseSpending(play, line);
  if (!wound || isOverridden(line.total) || woundLevel(play.get(line.who)) === "dead") return;
  play.meanwhile(line.who, () => {
    const option = chosenFor(play, line) ?? ask(play, line, wound);
    if (hasCojonesAnswer(play, line) && play.chosen(pointsKey(line))) play.forbid("d6.refused.pointsWithCojones");
    const added =
      option === COJONES.id ? rollStrengthAgain(play, line) : rollPoints(play, { ...line, cojones: false }, option);
    line.total = play.total(line, [...line.total.terms, ...added]);
  });
}
