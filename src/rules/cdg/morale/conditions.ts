import * as v from "valibot";
import { isTagged } from "../../dice/modifiers/collect";
import type { Tone } from "../../engine/trace";
import { roundOf } from "../../shared/turns/turn-order";
import type { Condition } from "../../state/condition";
import { defineMark } from "../../state/state";
import { i18n } from "../../state/text";
import { liveMarks, secondsLeft } from "../../state/time";
import type { CdgCharacter } from "../character";
import { CONDITIONS } from "../define";
import { type CdgSettings, term } from "../settings";
import { collapseOf } from "./collapse";
import { type EffectMark, hasEffect, type MoraleEffectKind, startEffect, trimEffect } from "./effects";
import { joinOldMorale } from "./history";

/** One gain or loss of morale. Together they are a character's morale history. */
const morale = defineMark("morale", {
  event: v.string(),
  /** The GM's own words for the event. */
  label: v.optional(v.string()),
  /** The change after keeping morale within its bounds. A loss is negative. */
  amount: v.number(),
  time: v.number(),
});

/** With `outside`, it began outside a combat, and the start of one renews it. */
const effect = { until: v.number(), outside: v.boolean() };
const shaken = defineMark("shaken", effect);
const heartened = defineMark("heartened", effect);

/** The character's morale has collapsed. It lasts until their next gain of morale. */
const collapse = defineMark("collapse", { into: v.picklist(["apathetic", "fanatic"]) });

declare module "../character" {
  interface CdgMarks {
    morale: typeof morale | typeof shaken | typeof heartened | typeof collapse;
  }
}

CONDITIONS.define(morale, {
  seenBy: "side",
  copied: true,
  isOwed: true,
  cleanUp(play) {
    const marked = play.changes.flatMap((each) => (each.op === "mark" && each.mark.kind === "morale" ? each.who : []));
    for (const who of new Set(marked)) joinOldMorale(play, who);
  },
});

const effectOf = (id: MoraleEffectKind, tone: Tone): Condition<CdgCharacter, CdgSettings, EffectMark> => ({
  seenBy: "everyone",
  copied: true,
  onLeaving(play, who) {
    const character = play.find(who);
    for (const mark of character ? liveMarks(play, character, id) : []) trimEffect(play, who, mark);
  },
  statuses: [
    {
      id,
      tone,
      label(state, character) {
        const left = liveMarks(state, character, id).map((mark) => secondsLeft(state, mark));
        const [status, seconds] = [i18n(`cdg.status.${id}`), Math.ceil(Math.max(...left))];
        const now = roundOf(state, character.id)?.number;
        if (!now) return i18n("cdg.lasting.seconds", { status, seconds });
        return i18n("cdg.lasting.round", { status, round: now + Math.ceil(seconds / state.settings.roundSeconds) - 1 });
      },
      start: (play, who) => startEffect(play, who, id),
    },
  ],
});

CONDITIONS.define<EffectMark>(shaken, effectOf("shaken", "bad"));

CONDITIONS.define<EffectMark>(heartened, {
  ...effectOf("heartened", "good"),
  modifiers: (state, character, number) => [
    isTagged(number, "attempt") && hasEffect(state, character, "heartened") && term(state.settings, "heartened"),
  ],
});

CONDITIONS.define(collapse, {
  seenBy: "everyone",
  copied: true,
  modifiers: ({ settings }, character, number) => [
    isTagged(number, "attempt") && collapseOf(character) === "apathetic" && term(settings, "apathetic"),
  ],
  statuses: collapse.entries.into.options.map((into) => ({
    id: into,
    tone: "bad",
    ofStages: true,
    isActive: (_state, character) => collapseOf(character) === into,
    start(play, who) {
      play.clear(who, "collapse");
      play.mark(who, { kind: "collapse", into });
    },
  })),
});
