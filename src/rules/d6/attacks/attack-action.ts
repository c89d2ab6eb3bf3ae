import * as v from "valibot";
import { sumOf, type Terms } from "../../dice/sum";
import type { DialogField, PlannedNumber } from "../../engine/action";
import { flag } from "../../engine/intent";
import type { Id } from "../../state/state";
import { formatSigned, i18n } from "../../state/text";
import { defenceOf } from "../defence/defence";
import { CONDITIONS, type D6Play, type D6State } from "../define";
import { cojonesField, partialField } from "../fields";
import type { RollModifiers } from "../rolling/modifiers";
import { SETTINGS, term } from "../settings";
import { actionSchema, planAction, type PlannedAction, takeAction } from "../turns/acting";
import { spendHelp } from "./aim-and-help";

/** The fields of every attack and manoeuvre. */
export const attackActionSchema = v.object({ ...actionSchema.entries, allOut: flag, cojones: flag });
type AttackActionIntent = v.InferOutput<typeof attackActionSchema>;

/** The action that an attack or manoeuvre spends, with what aim, helpers and attacking all out add to it. */
export interface PlannedAttackAction {
  action: PlannedAction;
  targets: readonly Id[];
  allOut: boolean;
  /** For the attack roll. */
  modifiers: readonly RollModifiers[];
  /** For a second roll of the same action, which gets neither aim nor helpers' dice. */
  secondRollModifiers: readonly RollModifiers[];
  /** For damage that includes the damage bonus. */
  bonusDamage: Terms;
  numbers: readonly PlannedNumber[];
}

/** The dialog's all-out, partial defence and Cojones switches. The first two rule each other out. */
export function attackActionFields(state: D6State, { by, allOut, partial }: Partial<AttackActionIntent>) {
  const { allOut: dice, allOutDefence: defence } = state.settings;
  const hint = i18n("d6.hint.allOut", { dice: formatSigned(dice, "code"), defence });
  const field: DialogField = { type: "toggle", name: "allOut", label: i18n("d6.term.allOut"), hint, more: true };
  return [(!partial || !!allOut) && field, (!allOut || !!partial) && partialField(state), cojonesField(state, by)];
}

/** Plans the action of an attack or manoeuvre, with what it gets from aim, helpers and the way of attacking. */
export function planAttackAction(
  play: D6Play,
  intent: AttackActionIntent,
  targets: readonly Id[],
  using?: readonly string[],
): PlannedAttackAction {
  const { settings } = play;
  const attacker = play.get(intent.by);
  const allOut = !!intent.allOut;
  const action = planAction(play, intent, targets, using);
  if (allOut && intent.partial) play.forbid("d6.refused.allOutPartial");
  const secondRollModifiers = [action.modifiers, { dice: [allOut && term(settings, "allOut")] }];
  const prepared = { dice: CONDITIONS.collect(play, attacker, { names: [], at: targets }) };
  const bonusDamage = [allOut && term(settings, "allOutDamage")];
  const modifiers = [prepared, ...secondRollModifiers];
  return { action, targets, allOut, modifiers, secondRollModifiers, bonusDamage, numbers: action.numbers };
}

/**
 * Takes the action, uses up the helpers' dice, and lowers an all-out attacker's Defence. `pay` runs before any roll.
 */
export function takeAttackAction(
  play: D6Play,
  { action, targets, allOut }: PlannedAttackAction,
  pay?: () => void,
): void {
  const { who } = action;
  takeAction(play, action, {
    immediately() {
      spendHelp(play, who, targets);
      pay?.();
    },
  });
  if (!allOut) return;
  play.mark(who, { kind: "allOut" });
  const sum = sumOf("number", defenceOf(play, play.get(who)));
  play.note(i18n("d6.note.allOut", { who: { who }, defence: sum.value }), { who, source: SETTINGS.exposed, sum });
}
