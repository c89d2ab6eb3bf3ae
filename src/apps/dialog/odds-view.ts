import { activeRuleset } from "../../models/world/settings";
import { t } from "../../platform/language";
import type { Plan } from "../../rules/engine/action";
import type { Intent } from "../../rules/engine/intent";
import type { OutcomeWithChance } from "../../rules/dice/odds";
import { oddsOf } from "../../rules/engine/resolve";
import type { State } from "../../rules/state/state";
import { localizeForUser } from "../views";
import { mayReadSheet } from "./secrets";

/** A smaller chance is only floating-point error. */
const EPSILON = 1e-12;
const SHADES = 7;

/** Rounding never turns the unlikely into the impossible, nor the likely into the certain. */
export function percentOf(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > EPSILON) return t("odds.percent", { value: "<1" });
  if (whole === 100 && chance < 1 - EPSILON) return t("odds.percent", { value: ">99" });
  return t("odds.percent", { value: Math.abs(whole) });
}

/** An outcome keeps its shade when others become impossible. */
function sharesView(shares: readonly OutcomeWithChance[] = []) {
  return shares.flatMap(({ id, label, chance }, index) => {
    if (chance <= EPSILON) return [];
    const shade = Math.round((index * (SHADES - 1)) / (shares.length - 1));
    return { id, shade, label: localizeForUser(label), percent: percentOf(chance), width: Math.round(chance * 1000) };
  });
}

export function oddsView(state: State, intent: Intent, plan: Plan) {
  const ruleset = activeRuleset();
  const rows = oddsOf(ruleset, state, intent, plan, mayReadSheet).map(({ key, title, chance, outcomes, wounds }) => ({
    key,
    title: localizeForUser(title),
    percent: percentOf(chance),
    bar: sharesView(outcomes),
    wounds: sharesView(wounds),
  }));
  return { rows, assumption: ruleset.oddsAssumption && localizeForUser(ruleset.oddsAssumption) };
}
