import { nameOfItem } from "../../state/items";
import type { ActionButton } from "../../engine/ruleset";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import type { D6Character } from "../character";
import { canAct } from "../wounds/wounds";
import { d6Intent, type D6IntentFields, type D6State } from "../define";
import { hasCrushed } from "./grip-damage";
import { gripOf, holdsBy, holdsOn, isRestrained, type Hold } from "./holds";
import { ICONS, manoeuvreName, type Manoeuvre, type TargetedManoeuvre } from "./text";
import { droppedBy, thingsInHand, thingsOnGround } from "./things";

/** The manoeuvres that need no hold, and so always have a button. */
const WITHOUT_HOLD = ["grab", "knockDown", "disarm", "throw", "strangle", "bite"] as const;
const IN_TRACKER: readonly Manoeuvre[] = ["escape", "release"];

/** The manoeuvres open to a holder. A hold on a thing can still move to the body. */
function holderOptions(state: D6State, hold: Hold): (TargetedManoeuvre | false)[] {
  const body = !hold.mark.thing;
  const [crushing, strangling] = [!!gripOf(hold, "crush"), !!gripOf(hold, "strangle")];
  const inRound = !!state.combat?.round;
  return [
    !body && "grab",
    body && !gripOf(hold, "pin") && "pin",
    body && "lock",
    body && !hasCrushed(state, { by: hold.holder, at: hold.held }) && "crush",
    !(strangling && inRound) && "strangle",
    "knockDown",
    "throw",
    "bite",
    thingsInHand(state, hold.held).length > 0 && "disarm",
    (crushing || strangling) && "ease",
    "release",
  ];
}

/** Each manoeuvre that the character's holds allow, with those on whom it can be used. */
export function availableManoeuvres(state: D6State, character: D6Character): Map<TargetedManoeuvre, Id[]> {
  const available = new Map<TargetedManoeuvre, Id[]>();
  const add = (at: Id, options: readonly (TargetedManoeuvre | false)[]) => {
    for (const option of options) if (option) available.set(option, [...new Set(available.get(option)).add(at)]);
  };
  const fighting = isRestrained(state, character) ? [] : (["knockDown", "lock", "throw", "bite"] as const);
  for (const { holder } of holdsOn(state, character.id)) add(holder, ["escape", ...fighting]);
  for (const hold of holdsBy(state, character.id)) add(hold.held, holderOptions(state, hold));
  return available;
}

const manoeuvreButton = (fields: Extract<D6IntentFields, { do: Manoeuvre }>, group: string): ActionButton => ({
  intent: d6Intent(fields),
  label: manoeuvreName(fields.do),
  hint: i18n(`d6.grappling.hint.${fields.do}`),
  icon: ICONS[fields.do],
  group,
  urgent: group === "hold",
  ...(IN_TRACKER.includes(fields.do) && { tracker: true, likely: true }),
});

/** Cached, since the tracker asks for everyone's buttons from one state, and mostly nothing lies on the ground. */
const anythingDropped = new WeakMap<D6State, boolean>();

function pickUpButtons(state: D6State, by: Id): ActionButton[] {
  if (!anythingDropped.has(state))
    anythingDropped.set(
      state,
      state.everyone().some((each) => droppedBy(each).length > 0),
    );
  const [first, ...others] = anythingDropped.get(state) ? thingsOnGround(state, by) : [];
  if (!first) return [];
  if (others.length) return [manoeuvreButton({ do: "pickUp", by }, "action")];
  const label = i18n("d6.grappling.offer.pickUp", { thing: nameOfItem(first.mark.thing) });
  return [{ ...manoeuvreButton({ do: "pickUp", by, object: first.mark.id }, "action"), label }];
}

export function grapplingButtons(state: D6State, character: D6Character): ActionButton[] {
  if (!canAct(state, character)) return [];
  const by = character.id;
  const available = availableManoeuvres(state, character);
  const inHold = [...available].map(([manoeuvre, [at, ...others]]) =>
    manoeuvreButton(others.length ? { do: manoeuvre, by } : { do: manoeuvre, by, at }, "hold"),
  );
  if (isRestrained(state, character)) return inHold;
  const group = available.size ? "others" : "grappling";
  const rest = WITHOUT_HOLD.filter((manoeuvre) => !available.has(manoeuvre)).map((manoeuvre) =>
    manoeuvreButton({ do: manoeuvre, by }, group),
  );
  return [...inHold, ...rest, ...pickUpButtons(state, by)];
}
