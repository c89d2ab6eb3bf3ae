import type { CdgState } from "../cdg/game";
import type { Plan } from "../core/action";
import type { Intent } from "../core/intent";
import { Play } from "../core/play";
import type { Ruleset } from "../core/ruleset";
import type { State } from "../core/state";
import type { D6State } from "../d6/game";
import { cdgOdds } from "./cdg";
import { d6Odds } from "./d6";
import type { Knows, Odds } from "./odds";

/** The odds of a planned action if nobody spends points or takes a reflex, without any that rest on an unknown sheet. */
export function oddsOf(ruleset: Ruleset, state: State, intent: Intent, plan: Plan, knows: Knows): Odds[] {
  if (intent.by !== undefined && !knows(intent.by)) return [];
  if (ruleset.id === "cdg") return cdgOdds(state as CdgState, plan, knows);
  return d6Odds(new Play(state as D6State, "odds", intent), plan, knows);
}
