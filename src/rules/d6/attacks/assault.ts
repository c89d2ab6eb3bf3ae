import * as v from "valibot";
import type { DialogField, PlannedNumber } from "../../core/action";
import { flag } from "../../core/intent";
import type { Id } from "../../core/state";
import { sumOf, type Terms } from "../../core/sum";
import { i18n } from "../../core/text";
import { cojonesField, partialField } from "../actions/fields";
import { defenceOf } from "../defence";
import type { D6Play, D6State } from "../game";
import { signed } from "../phrases";
import type { RollModifiers } from "../rolling/modifiers";
import { SETTINGS, term } from "../settings";
import { acting, planAction, takeAction, type PlannedAction } from "../turn";
import { aimTerm, helpTerms, useHelp } from "./preparation";

/** The fields of every attack and manoeuvre. */
export const assaulting = v.object({ ...acting.entries, allOut: flag, cojones: flag });
type Assaulting = v.InferOutput<typeof assaulting>;

export interface Assault {
  action: PlannedAction;
  targets: readonly Id[];
  allOut: boolean;
  /** For its roll. */
  modifiers: readonly RollModifiers[];
  /** For a second roll of the same action, which gets neither aim nor helpers' dice. */
  unprepared: readonly RollModifiers[];
  /** For damage that includes the damage bonus. */
  bonusDamage: Terms;
  numbers: readonly PlannedNumber[];
}

/** An all-out attack and a partial defence rule each other out. */
export function assaultFields(state: D6State, { by, allOut, partial }: Partial<Assaulting>) {
  const { allOut: dice, allOutDefence: defence } = state.settings;
  const hint = i18n("d6.hint.allOut", { dice: signed(dice, "code"), defence });
  const field: DialogField = { type: "toggle", name: "allOut", label: i18n("d6.term.allOut"), hint, more: true };
  return [(!partial || !!allOut) && field, (!allOut || !!partial) && partialField(state), cojonesField(state, by)];
}

/** Plans the action of an attack or manoeuvre, with what it gets from aim, helpers and the way of attacking. */
export function planAssault(
  play: D6Play,
  intent: Assaulting,
  targets: readonly Id[],
  using?: readonly string[],
): Assault {
  const { settings } = play;
  const attacker = play.get(intent.by);
  const allOut = !!intent.allOut;
  const action = planAction(play, intent, targets, using);
  if (allOut && intent.partial) play.forbid("d6.refused.allOutPartial");
  const unprepared = [action.modifiers, { dice: [allOut && term(settings, "allOut")] }];
  const prepared = { dice: [aimTerm(play, attacker, targets), ...helpTerms(play, attacker, targets)] };
  const bonusDamage = [allOut && term(settings, "allOutDamage")];
  const modifiers = [prepared, ...unprepared];
  return { action, targets, allOut, modifiers, unprepared, bonusDamage, numbers: action.numbers };
}

/** Takes the action, uses up the helpers' dice, and leaves an all-out attacker exposed. */
export function takeAssault(play: D6Play, { action, targets, allOut }: Assault, pay?: () => void): void {
  const { who } = action;
  takeAction(play, action, {
    atOnce() {
      useHelp(play, who, targets);
      pay?.();
    },
  });
  if (!allOut) return;
  play.mark(who, { kind: "allOut" });
  const sum = sumOf("number", defenceOf(play, play.get(who)));
  play.note(i18n("d6.note.allOut", { who: { who }, defence: sum.value }), { who, source: SETTINGS.exposed, sum });
}
