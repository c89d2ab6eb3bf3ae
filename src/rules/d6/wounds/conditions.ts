import * as v from "valibot";
import { isTagged, type Modified } from "../../dice/modifiers/collect";
import { hasPower } from "../../state/items";
import { defineMark } from "../../state/state";
import { i18n } from "../../state/text";
import { liveMarks, MINUTE, secondsLeft } from "../../state/time";
import type { D6Character } from "../character";
import { CONDITIONS, type D6State } from "../define";
import { term } from "../settings";
import { knockOut, stun } from "./stunned";
import { addScratch, addWound, isScratched, mortalWound, WOUND_LEVELS, woundLevel } from "./wounds";

/** The minutes of the mortally wounded are counted from `time`. */
const wound = defineMark("wound", { result: v.picklist(WOUND_LEVELS), time: v.optional(v.number()) });
/** Medicine took one level off the wounds that came before. */
const healed = defineMark("healed", {});
/** Somebody tried Medicine, and another try before `until` gets a warning. */
const treated = defineMark("treated", { until: v.number() });
const scratch = defineMark("scratch", { until: v.number() });
const stunned = defineMark("stunned", { until: v.optional(v.number()) });
const unconscious = defineMark("unconscious", { until: v.optional(v.number()) });

declare module "../character" {
  interface D6Marks {
    wounds: typeof wound | typeof healed | typeof treated | typeof scratch | typeof stunned | typeof unconscious;
  }
}

const hurts = (character: D6Character, number: Modified) =>
  isTagged(number, "attempt") && !hasPower(character, "noPain");

CONDITIONS.define(wound, {
  seenBy: "everyone",
  copied: true,
  countsTime: (character, mark) => mark === mortalWound(character),
  modifiers({ settings }, character, number) {
    const level = hurts(character, number) && !isTagged(number, "unhurt") && woundLevel(character);
    return [level && term(settings, level === "wounded" || level === "severe" ? level : "incapacitated")];
  },
  // Setting a level replaces the character's wounds, and clearing it heals them.
  statuses: WOUND_LEVELS.map((id, index) => ({
    id,
    tone: "bad",
    gravity: index + 2,
    defeated: id === "dead",
    ofStages: id === "dead",
    isActive: (_state, character) => woundLevel(character) === id,
    start(play, who) {
      play.clear(who, "wound", "healed");
      addWound(play, who, id);
    },
    end: (play, who) => play.clear(who, "wound", "healed"),
  })),
});

CONDITIONS.define(healed, { seenBy: "everyone", copied: true });
CONDITIONS.define(treated, { seenBy: "everyone", copied: true });

CONDITIONS.define(scratch, {
  seenBy: "everyone",
  copied: true,
  // One scratch counts, however many there are.
  modifiers: (state, character, number) => [
    hurts(character, number) && isScratched(state, character) && term(state.settings, "scratched"),
  ],
  statuses: [{ id: "scratched", tone: "bad", start: addScratch }],
});

/** A label that says how many rounds or minutes are left, the present one included. */
const timeLeft = (kind: "stunned" | "unconscious") => (state: D6State, character: D6Character) => {
  const left = Math.max(...liveMarks(state, character, kind).map((mark) => secondsLeft(state, mark)));
  const count = Math.ceil(left / (kind === "stunned" ? state.settings.roundSeconds : MINUTE));
  return left === Infinity ? i18n(`d6.status.${kind}`) : i18n(`d6.lasting.${kind}`, { count });
};

CONDITIONS.define(stunned, {
  seenBy: "everyone",
  copied: true,
  statuses: [
    { id: "stunned", tone: "bad", ofStages: true, label: timeLeft("stunned"), start: (play, who) => stun(play, who) },
  ],
});

CONDITIONS.define(unconscious, {
  seenBy: "everyone",
  copied: true,
  statuses: [
    {
      id: "unconscious",
      tone: "bad",
      gravity: 1,
      ofStages: true,
      label: timeLeft("unconscious"),
      start: (play, who) => knockOut(play, who),
    },
  ],
});
