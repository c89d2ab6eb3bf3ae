import type { Plan } from "../../engine/action";
import { type Intent, newIntent } from "../../engine/intent";
import { plan } from "../../engine/resolve";
import type { I18nText } from "../../state/text";
import { Chooser } from "./choices";
import type { Candidate } from "./moving";
import type { Battle, OrderLine, SquadOrder } from "./order";

/** What one line of an order comes to. */

/** What is done next with a slot. `reason` says why that is not what was ordered. */
export interface Decision {
  intent: Intent;
  plan?: Plan;
  reason?: I18nText;
  /** It costs no action, so the slot is decided again after it. */
  isStep?: boolean;
}

/** An intent as the dialog would send it: for this slot, and with modules' modifiers. */
function completed(battle: Battle, order: SquadOrder, line: OrderLine, given: Intent): Intent {
  const intent = { ...given, by: line.who, slot: { round: order.round, value: line.slot } };
  return battle.prepare?.(intent) ?? intent;
}

/** All that a line may come to, the best first: the GM's choice, and then what the order asks for. */
export function candidatesFor(
  battle: Battle,
  order: SquadOrder,
  line: OrderLine,
  hasStepped: boolean,
): Iterable<Candidate> {
  const character = battle.state.find(line.who);
  return character ? new Chooser(battle, order, line, character, hasStepped).candidates() : [];
}

/** What a line does in the present state: the first of its options that the rules allow, or else a pass. */
export function decide(battle: Battle, order: SquadOrder, line: OrderLine, hasStepped = false): Decision {
  let reason: I18nText | undefined;
  for (const option of candidatesFor(battle, order, line, hasStepped)) {
    const intent = "do" in option && completed(battle, order, line, option);
    const planned = intent ? plan(battle.ruleset, battle.state, intent) : { refusal: option as { reason: I18nText } };
    if ("refusal" in planned) reason ??= planned.refusal.reason;
    else if (intent) {
      const isStep = intent.do === "cover" || (intent.do === "move" && (planned.moveCost ?? "free") === "free");
      if (!(isStep && hasStepped)) return { intent, plan: planned, reason, isStep };
    }
  }
  return { intent: completed(battle, order, line, newIntent({ do: "pass" })), reason };
}
