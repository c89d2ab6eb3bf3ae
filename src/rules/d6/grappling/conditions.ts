import * as v from "valibot";
import { refusing } from "../../state/condition";
import { nameOfItem } from "../../state/items";
import { BY_THE_GM } from "../../state/settings";
import { copyOf, defineMark, type Id } from "../../state/state";
import { type DisplayText, i18n } from "../../state/text";
import type { HoldableItem } from "../character/equipment";
import { CONDITIONS, type D6State, type D6Status } from "../define";
import { cleanUpHolds, endHold, endHoldsOnLeaving, pairOf } from "./hold-changes";
import { type GripMark, gripOf, heldThing, type Hold, holdsBy, holdsOn } from "./holds";
import { noteOutcome } from "./text";
import { droppedBy, pickUpThing } from "./things";

/** Stored on the holder alone. With `thing`, the hold is on that item of the held character's. */
const hold = defineMark("hold", { at: v.string(), thing: v.optional(v.string()) });

/** A grip is stored beside the hold whose id is `hold`, and ends with it. */
const grip = { at: v.string(), hold: v.string() };
const GRIPS = {
  pinned: defineMark("pin", grip),
  crushed: defineMark("crush", grip),
  /** `pain` is the lock's damage, as rolled. */
  locked: defineMark("lock", { ...grip, pain: v.number() }),
  /** `gasps` counts the asphyxia rolls made so far. */
  strangled: defineMark("strangle", { ...grip, gasps: v.number() }),
};

/** Outlives the crush, so that letting go and starting again doesn't crush twice in a round. */
const hasCrushed = defineMark("hasCrushed", { victim: v.string(), round: v.string() });

/** A thing on the ground, stored on whoever dropped it. */
const dropped = defineMark("dropped", {
  thing: copyOf<HoldableItem>({ id: v.string(), type: v.string(), name: v.string(), key: v.string() }),
});

declare module "../character" {
  interface D6Marks {
    grappling: typeof hold | (typeof GRIPS)[keyof typeof GRIPS] | typeof hasCrushed | typeof dropped;
  }
}

/** An icon can't say who the other party is. */
const start = refusing("d6.grappling.refused.byManoeuvre");

const labelOf = (id: string, list: readonly DisplayText[]) => i18n(`d6.grappling.status.${id}`, { others: { list } });

function otherParty(state: D6State, held: Hold, who: Id): DisplayText {
  const thing = heldThing(state, held);
  return thing ? i18n("d6.grappling.status.byThing", { who: { who }, thing: nameOfItem(thing) }) : { who };
}

/** Taking the status from either side ends the hold for both. */
const holdStatus = (id: string, holdsOf: typeof holdsBy, other: "holder" | "held") =>
  ({
    id,
    tone: other === "held" ? "good" : "bad",
    playerMayToggle: other === "held",
    isActive: (state, character) => holdsOf(state, character.id).length > 0,
    label: (state, character) =>
      labelOf(
        id,
        holdsOf(state, character.id).map((each) => otherParty(state, each, each[other])),
      ),
    start,
    end: (play, who) => holdsOf(play, who).forEach((each) => endHold(play, each)),
  }) satisfies D6Status;

CONDITIONS.define(hold, {
  seenBy: "everyone",
  copied: false,
  onLeaving: endHoldsOnLeaving,
  cleanUp: cleanUpHolds,
  statuses: [holdStatus("holding", holdsBy, "held"), holdStatus("held", holdsOn, "holder")],
});

for (const [id, mark] of Object.entries(GRIPS)) {
  const kind = mark.entries.kind.literal;
  const holdsWith = (state: D6State, who: Id) => holdsOn(state, who).filter((each) => gripOf(each, kind));
  CONDITIONS.define<GripMark>(mark, {
    seenBy: "everyone",
    copied: false,
    statuses: [
      {
        id,
        tone: "bad",
        isActive: (state, character) => holdsWith(state, character.id).length > 0,
        label: (state, character) =>
          labelOf(
            id,
            holdsWith(state, character.id).map(({ holder }) => ({ who: holder })),
          ),
        start,
        // Taking it away leaves the bare hold.
        end(play, who) {
          for (const each of holdsWith(play, who)) {
            for (const own of each.grips) if (own.kind === kind) play.unmark(each.holder, own.id);
            noteOutcome(play, "eased", pairOf(each), { tone: "good", source: BY_THE_GM });
          }
        },
      },
    ],
  });
}

CONDITIONS.define(hasCrushed, { seenBy: "everyone", copied: false, endsWith: ["leaving"] });

CONDITIONS.define(dropped, {
  seenBy: "everyone",
  copied: true,
  isOwed: true,
  statuses: [
    {
      id: "disarmed",
      tone: "bad",
      label: (_state, character) =>
        labelOf(
          "disarmed",
          droppedBy(character).map(({ mark }) => nameOfItem(mark.thing)),
        ),
      start,
      // Taking it away gives back what was dropped, so that nothing is lost.
      end: (play, who) => droppedBy(play.get(who)).forEach((each) => pickUpThing(play, who, each)),
    },
  ],
});
