import { t } from "../../platform/language";
import type { RollAnswer, RollNeed } from "../../rules/core/answers";
import { canShow, formatDice } from "../../rules/core/dice";

const FACES = /^\d{1,4}([\s,;+]+\d{1,4})*$/;

export const howToType = ({ dice }: RollNeed) =>
  t(dice.exploding ? "card.typeWild" : "card.typePlain", { count: dice.count, sides: dice.sides });

/** A roll from the faces that somebody typed, or why they can't be. Percentile dice show 100 as 00, and a D10 its 10 as 0. */
export function typedRoll(need: RollNeed, typed: string): RollAnswer | string {
  const { type, who, key, dice } = need;
  const faces = FACES.test(typed.trim()) ? (typed.match(/\d+/g) ?? []).map(Number) : [];
  const shown = faces.map((face) => face || (dice.sides % 10 ? 0 : dice.sides));
  if (canShow(dice, shown)) return { type, who, key, dice, shown, real: true };
  return `${t("card.typeInvalid", { typed, dice: formatDice({ ...dice, plus: 0 }) })} ${howToType(need)}`;
}
