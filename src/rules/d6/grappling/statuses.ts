import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import { i18n, type DisplayText } from "../../core/text";
import type { D6State } from "../game";
import type { GripMark } from "../marks";
import type { StatusRule } from "../status-rule";
import { endHold, pairOf } from "./holding";
import { gripOf, heldThing, holdsBy, holdsOn, type Hold } from "./holds";
import { droppedBy, lift } from "./things";
import { tell } from "./words";

/** An icon can't say who the other party is. */
const needsManoeuvre = (id: string) =>
  impossible("d6.grappling.refused.byManoeuvre", { status: i18n(`d6.status.${id}`) });

const labelOf = (id: string, others: readonly DisplayText[]) =>
  i18n(`d6.grappling.status.${id}`, { others: { list: others } });

function otherParty(state: D6State, hold: Hold, who: Id): DisplayText {
  const thing = heldThing(state, hold);
  return thing ? i18n("d6.grappling.status.byThing", { who: { who }, thing: nameOfItem(thing) }) : { who };
}

/** Taking the status from either side ends the hold for both. */
const side = (id: string, holdsOf: typeof holdsBy, other: "holder" | "held"): StatusRule => ({
  id,
  tone: other === "held" ? "good" : "bad",
  free: other === "held",
  holds: (state, character) => holdsOf(state, character.id).length > 0,
  label: (state, character) =>
    labelOf(
      id,
      holdsOf(state, character.id).map((hold) => otherParty(state, hold, hold[other])),
    ),
  toggle(play, character, active) {
    if (active) needsManoeuvre(id);
    for (const hold of holdsOf(play, character.id)) endHold(play, hold);
  },
});

/** Taking a grip's status away leaves the bare hold. */
function gripped(id: string, kind: GripMark["kind"]): StatusRule {
  const holdsWith = (state: D6State, who: Id) => holdsOn(state, who).filter((hold) => gripOf(hold, kind));
  return {
    id,
    tone: "bad",
    holds: (state, character) => holdsWith(state, character.id).length > 0,
    label: (state, character) =>
      labelOf(
        id,
        holdsWith(state, character.id).map(({ holder }) => ({ who: holder })),
      ),
    toggle(play, character, active) {
      if (active) needsManoeuvre(id);
      for (const hold of holdsWith(play, character.id)) {
        for (const grip of hold.grips) if (grip.kind === kind) play.unmark(hold.holder, grip.id);
        tell(play, "eased", pairOf(hold), { tone: "good", source: { rule: "gm", origin: "gm" } });
      }
    },
  };
}

/** Taking it away gives back what was dropped, so that nothing is lost. */
const disarmed: StatusRule = {
  id: "disarmed",
  tone: "bad",
  holds: (_state, character) => droppedBy(character).length > 0,
  label: (_state, character) =>
    labelOf(
      "disarmed",
      droppedBy(character).map(({ mark }) => nameOfItem(mark.thing)),
    ),
  toggle(play, character, active) {
    if (active) needsManoeuvre("disarmed");
    for (const dropped of droppedBy(character)) lift(play, character.id, dropped);
  },
};

export const GRAPPLING_STATUSES: readonly StatusRule[] = [
  side("holding", holdsBy, "held"),
  side("held", holdsOn, "holder"),
  gripped("pinned", "pin"),
  gripped("locked", "lock"),
  gripped("crushed", "crush"),
  gripped("strangled", "strangle"),
  disarmed,
];
