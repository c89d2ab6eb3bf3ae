import type { ActionButton } from "../core/ruleset";
import { markOf, type Id } from "../core/state";
import { i18n } from "../core/text";
import { roundOf, unspentSlots } from "../core/turn-order";
import { boostFor } from "./actions/boost";
import { ailmentOf } from "./actions/heal";
import { getsUp } from "./actions/posture";
import { coveringOf } from "./attacks/covering";
import { weaponsOf } from "./attacks/weapons";
import type { D6Character } from "./character";
import { d6Intent, type D6IntentFields, type D6State } from "./game";
import { grapplingOffers } from "./grappling";
import { POSTURES } from "./marks";
import { postureOf } from "./postures";
import { awaitsAction } from "./turn";
import { weaponOffers } from "./weapon-offers";
import { canAct, woundLevel } from "./wounds";

const POSTURE_ICONS = {
  standing: "person",
  crouched: "person-praying",
  running: "person-running",
  prone: "person-swimming",
};

const postureOffers = (character: D6Character) =>
  POSTURES.map((to): ActionButton => ({
    group: "posture",
    intent: d6Intent({ do: "posture", by: character.id, to }),
    label: i18n(`d6.posture.${to}`),
    hint: i18n(getsUp(character, to) ? "d6.hint.getUp" : `d6.hint.posture.${to}`),
    icon: POSTURE_ICONS[to],
    active: postureOf(character) === to,
  }));

/** The tracker asks for everyone's offers from one state, so the shooters are looked for once. */
const shooters = new WeakMap<D6State, readonly Id[]>();

/** Covering fire: everyone else in the same fight gets the button that crosses it. */
function crossOffers(state: D6State, by: Id): ActionButton[] {
  const ids = shooters.get(state) ?? state.everyone().flatMap((each) => (coveringOf(state, each) ? each.id : []));
  shooters.set(state, ids);
  return ids
    .filter((of) => of !== by && roundOf(state, of) === roundOf(state, by))
    .map((of) => ({
      group: "action",
      tracker: true,
      intent: d6Intent({ do: "cross", by, of }),
      label: i18n("d6.action.cross", { of: { who: of } }),
      hint: i18n("d6.hint.cross"),
      icon: "person-running",
    }));
}

/** In the tracker only for player characters, or every guard's row would carry them. */
function initiativeOffers(state: D6State, character: D6Character): (ActionButton | false | undefined)[] {
  const place = { group: "initiative", tracker: character.pc };
  const active = !!markOf(character, "armed");
  const boost = boostFor(state, character);
  return [
    (active || (character.cojones > 0 && canAct(state, character))) && {
      ...place,
      intent: d6Intent({ do: "arm", by: character.id, active: !active }),
      label: i18n("d6.action.arm"),
      hint: i18n("d6.hint.arm"),
      icon: "fire",
      active,
    },
    boost && {
      ...place,
      intent: boost,
      label: i18n("d6.action.boost"),
      hint: i18n("d6.hint.boost"),
      icon: "angles-up",
    },
  ];
}

const actionButton = (fields: D6IntentFields, label: string, icon: string): ActionButton => ({
  group: "action",
  intent: d6Intent(fields),
  label: i18n(label),
  hint: i18n(`d6.does.${fields.do}`),
  icon,
});

/** Most are always there, so that the dialog can say why not and the GM can allow it. */
export function buttonsOf(state: D6State, character: D6Character): ActionButton[] {
  const by = character.id;
  const fit = canAct(state, character);
  const canPass = roundOf(state, by) ? unspentSlots(state, by).length > 0 : awaitsAction(character);
  const offers: (ActionButton | false | undefined)[] = [
    ...weaponsOf(character).flatMap((weapon) => weaponOffers(state, by, weapon)),
    actionButton({ do: "attack", by }, "d6.action.unarmed", "hand-fist"),
    actionButton({ do: "defend", by }, "d6.term.totalDefence", "shield-halved"),
    actionButton({ do: "aim", by }, "d6.term.aim", "bullseye"),
    actionButton({ do: "assist", by }, "d6.offer.assist", "handshake-angle"),
    actionButton({ do: "heal", by }, "d6.offer.heal", "kit-medical"),
    fit && ailmentOf(state, character) && actionButton({ do: "heal", by, at: by }, "d6.offer.healSelf", "bandage"),
    fit && canPass && actionButton({ do: "pass", by, advance: true }, "d6.action.pass", "forward-step"),
    ...(woundLevel(character) === "dead" ? [] : crossOffers(state, by)),
    ...postureOffers(character),
    ...grapplingOffers(state, character),
    ...initiativeOffers(state, character),
  ];
  return offers.filter((offer) => !!offer);
}

/** Between fights the GM also moves the clock, for the stunned, the unconscious and the dying. */
export const gmButtonsOf = ({ combat }: D6State): ActionButton[] => [
  { group: "action", intent: d6Intent({ do: "request" }), label: i18n("request.title"), icon: "users" },
  ...(combat?.round
    ? []
    : [
        {
          group: "action",
          intent: d6Intent({ do: "round", after: 0 }),
          label: i18n("d6.action.surprise"),
          icon: "bolt",
        },
        { group: "action", intent: d6Intent({ do: "wait" }), label: i18n("d6.action.wait"), icon: "clock" },
      ]),
];
