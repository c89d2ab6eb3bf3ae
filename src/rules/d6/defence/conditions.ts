import * as v from "valibot";
import { isTagged } from "../../dice/modifiers/collect";
import { impossible } from "../../engine/refusal";
import { defineMark, type Id, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import { CONDITIONS, type D6Play } from "../define";
import { halving } from "../rolling/modifiers";
import { term } from "../settings";
import { changePosture, defend } from "./actions";
import { type Posture, postureOf, POSTURES, setPosture } from "./defence";

/** A dodge that is rolled in advance, and stands until the character's next action. */
const stance = defineMark("stance", { stance: v.picklist(["partialDefence", "totalDefence"]), total: v.number() });
const posture = defineMark("posture", { posture: v.picklist(POSTURES) });
/** Set by the GM. The fallen have an icon of their own. */
const helpless = defineMark("helpless", {});

declare module "../character" {
  interface D6Marks {
    defence: typeof stance | typeof posture | typeof helpless;
  }
}

CONDITIONS.define(stance, {
  seenBy: "roll",
  copied: false,
  endsWith: ["action", "leaving"],
  modifiers({ settings }, character, { names }) {
    const mark = names.includes("defence") && markOf(character, "stance");
    if (!mark) return [];
    const gain = mark.stance === "totalDefence" ? mark.total : Math.max(0, mark.total - character.passive);
    return [term(settings, mark.stance, gain)];
  },
  // A stance can be dropped freely, but takes its action and its roll to adopt.
  statuses: stance.entries.stance.options.map((id) => ({
    id,
    tone: "good",
    playerMayToggle: true,
    isActive(_state, character) {
      const mark = markOf(character, "stance");
      return mark?.stance === id && (id === "totalDefence" || mark.total > character.passive);
    },
    label: (_state, character) => i18n(`d6.stance.${id}`, { total: markOf(character, "stance")?.total ?? 0 }),
    start: (play, by) =>
      id === "totalDefence"
        ? defend.run(play, { by }, defend.plan(play, { by }))
        : impossible("d6.refused.partialAlone"),
  })),
});

/** A player's toggle is the posture action, with its cost. The GM's sets the posture for free. */
function togglePosture(play: D6Play, by: Id, to: Posture): void {
  if (play.intent.force) setPosture(play, by, to);
  else changePosture.run(play, { by, to }, changePosture.plan(play, { by, to }));
}

CONDITIONS.define(posture, {
  seenBy: "everyone",
  copied: true,
  // The prone defend with half their dice.
  modifiers: ({ settings }, character, number) => [
    isTagged(number, "defending") && postureOf(character) === "prone" && halving(term(settings, "proneDefence", 0)),
  ],
  statuses: POSTURES.slice(1).map((id) => ({
    id,
    tone: "plain",
    playerMayToggle: true,
    isActive: (_state, character) => postureOf(character) === id,
    start: (play, by) => togglePosture(play, by, id),
    end: (play, by) => togglePosture(play, by, "standing"),
  })),
});

CONDITIONS.define(helpless, {
  seenBy: "everyone",
  copied: true,
  statuses: [{ id: "helpless", tone: "bad", ofStages: true }],
});
