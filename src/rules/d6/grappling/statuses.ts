import { nameOfItem } from "../../state/items";
import { impossible } from "../../engine/refusal";
import type { Id } from "../../state/state";
import { i18n, type DisplayText } from "../../state/text";
import type { D6State } from "../define";
import type { GripMark } from "../marks";
import type { StatusDefinition } from "../statuses/definition";
import { endHold, pairOf } from "./hold-changes";
import { gripOf, heldThing, holdsBy, holdsOn, type Hold } from "./holds";
import { noteOutcome } from "./text";
import { droppedBy, pickUpThing } from "./things";

/** A grappling status can't be switched on from its icon, which can't say who the other party is. */
const refuseToggle = (id: string) =>
  impossible("d6.grappling.refused.byManoeuvre", { status: i18n(`d6.status.${id}`) });

const labelOf = (id: string, others: readonly DisplayText[]) =>
  i18n(`d6.grappling.status.${id}`, { others: { list: others } });

function otherParty(state: D6State, hold: Hold, who: Id): DisplayText {
  const thing = heldThing(state, hold);
  return thing ? i18n("d6.grappling.status.byThing", { who: { who }, thing: nameOfItem(thing) }) : { who };
}

/** Taking the status from either side ends the hold for both. */
const holdStatus = (id: string, holdsOf: typeof holdsBy, other: "holder" | "held"): StatusDefinition => ({
  id,
  tone: other === "held" ? "good" : "bad",
  playerMayToggle: other === "held",
  isActive: (state, character) => holdsOf(state, character.id).length > 0,
  label: (state, character) =>
    labelOf(
      id,
      holdsOf(state, character.id).map((hold) => otherParty(state, hold, hold[other])),
    ),
  toggle(play, character, active) {
    if (active) refuseToggle(id);
    for (const hold of holdsOf(play, character.id)) endHold(play, hold);
  },
});

/** Taking a grip's status away leaves the bare hold. */
function gripStatus(id: string, kind: GripMark["kind"]): StatusDefinition {
  const holdsWith = (state: D6State, who: Id) => holdsOn(state, who).filter((hold) => gripOf(hold, kind));
  return {
    id,
    tone: "bad",
    isActive: (state, character) => holdsWith(state, character.id).length > 0,
    label: (state, character) =>
      labelOf(
        id,
        holdsWith(state, character.id).map(({ holder }) => ({ who: holder })),
      ),
    toggle(play, character, active) {
      if (active) refuseToggle(id);
      for (const hold of holdsWith(play, character.id)) {
        for (const grip of hold.grips) if (grip.kind === kind) play.unmark(hold.holder, grip.id);
        noteOutcome(play, "eased", pairOf(hold), { tone: "good", source: { rule: "gm", origin: "gm" } });
      }
    },
  };
}

/** Taking it away gives back what was dropped, so that nothing is lost. */
const disarmed: StatusDefinition = {
  id: "disarmed",
  tone: "bad",
  isActive: (_state, character) => droppedBy(character).length > 0,
  label: (_state, character) =>
    labelOf(
      "disarmed",
      droppedBy(character).map(({ mark }) => nameOfItem(mark.thing)),
    ),
  toggle(play, character, active) {
    if (active) refuseToggle("disarmed");
    for (const dropped of droppedBy(character)) pickUpThing(play, character.id, dropped);
  },
};

export const GRAPPLING_STATUSES: readonly StatusDefinition[] = [
  holdStatus("holding", holdsBy, "held"),
  holdStatus("held", holdsOn, "holder"),
  gripStatus("pinned", "pin"),
  gripStatus("locked", "lock"),
  gripStatus("crushed", "crush"),
  gripStatus("strangled", "strangle"),
  disarmed,
];
