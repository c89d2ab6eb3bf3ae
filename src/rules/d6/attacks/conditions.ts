import * as v from "valibot";
import { flag } from "../../engine/intent";
import { refusing } from "../../state/condition";
import { defineMark } from "../../state/state";
import { formatSigned, i18n } from "../../state/text";
import { liveMarks } from "../../state/time";
import type { D6Character } from "../character";
import { CONDITIONS, type D6State } from "../define";
import { term } from "../settings";
import { aimOf, isAimingAt, isFor } from "./aim-and-help";

/** One action spent aiming at `at`. */
const aim = defineMark("aim", { at: v.string() });
const allOut = defineMark("allOut", {});
/** On the one who is helped. `fumbled` is a wild 1, which the GM may turn into a hindrance. */
const help = defineMark("help", {
  from: v.string(),
  dice: v.number(),
  fumbled: flag,
  /** The ability that it is for. Help with none is for an attack, and runs out. */
  task: v.optional(v.string()),
  until: v.optional(v.number()),
});

declare module "../character" {
  interface D6Marks {
    attacks: typeof aim | typeof allOut | typeof help;
  }
}

const start = refusing("d6.refused.needsAction");

CONDITIONS.define(aim, {
  seenBy: "everyone",
  copied: false,
  endsWith: ["action", "reflex", "wound", "leaving"],
  modifiers: (state, character, { at = [] }) => [
    isAimingAt(state, character, at) && term(state.settings, "aim", aimOf(state, character)?.dice),
  ],
  statuses: [
    {
      id: "aiming",
      tone: "good",
      playerMayToggle: true,
      start,
      label(state, character) {
        const { at = "", dice = 0 } = aimOf(state, character) ?? {};
        return i18n("d6.lasting.aiming", { at: { who: at }, dice: formatSigned(dice, "code") });
      },
    },
  ],
});

CONDITIONS.define(allOut, {
  seenBy: "everyone",
  copied: false,
  endsWith: ["action", "leaving"],
  modifiers: ({ settings }, _character, { names }) => [names.includes("defence") && term(settings, "allOutDefence")],
  statuses: [{ id: "allOut", tone: "bad", start }],
});

const helpOf = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "help").filter(({ dice }) => dice);

CONDITIONS.define(help, {
  seenBy: "roll",
  copied: false,
  endsWith: ["rest"],
  // Each helper's dice, or hindrance, unless they named another task or defender.
  modifiers: (state, character, { at, tasks = [] }) =>
    helpOf(state, character).map((mark) => {
      const setting = mark.dice < 0 ? "hindrance" : "help";
      const label = i18n(`d6.from.${setting}`, { who: { who: mark.from } });
      const counts = mark.task ? tasks.includes(mark.task) : !!at && isFor(at, mark);
      return counts && term(state.settings, setting, mark.dice, label);
    }),
  statuses: [
    {
      id: "helped",
      tone: "plain",
      start,
      isActive: (state, character) => helpOf(state, character).length > 0,
      label(state, character) {
        const pips = helpOf(state, character).reduce((total, { dice }) => total + dice, 0);
        return i18n("d6.lasting.helped", { dice: formatSigned(pips, "code") });
      },
    },
  ],
});
