import * as v from "valibot";
import { characters, text } from "../../engine/intent";
import { impossible, malformed } from "../../engine/refusal";
import { marksOf, type Id, type State } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { isDead } from "../character/vitals";
import { clearPendingMarks, namesOf } from "../due-checks/pending";
import { defineAction } from "../define";
import { ruleSourceOf } from "../settings";
import { superiorsOf, wouldMakeLoop } from "./chain";
import { leaderlessMarkOf } from "./succession";

const isBelow = (state: State<CdgCharacter>, character: Pick<CdgCharacter, "id" | "superior">, officer: Id) =>
  [...superiorsOf(state, character)].some(({ id }) => id === officer);

/** An officer has been deleted. Those under them keep their place until the GM names a successor. */
export const vacate = defineAction({
  schema: v.strictObject({ who: characters, officer: text, name: v.string(), above: v.optional(v.string(), "") }),
  gmOnly: true,
  icon: "sitemap",
  title: (_state, { name = "" }) => i18n("cdg.due.vacated", { of: { text: name } }),
  plan: () => ({ numbers: [] }),
  run(play, { who, officer: of, name, above }) {
    for (const id of who) {
      play.set({ who: id, field: "superior" }, of);
      play.mark(id, { kind: "leaderless", of, name, above });
    }
  },
});

/** The GM sets or clears the superior of some characters. It writes no lines, so that players don't see its card. */
export const assign = defineAction({
  schema: v.strictObject({ who: characters, superior: v.optional(text) }),
  gmOnly: true,
  icon: "sitemap",
  title: (_state, { who = [], superior }) =>
    superior
      ? i18n("cdg.due.assigned", { who: namesOf(who), superior: { who: superior } })
      : i18n("cdg.due.unassigned", { who: namesOf(who) }),
  plan(play, { who, superior }) {
    if (!who.length) malformed("cdg.due.nobodyToAssign");
    for (const { id } of who.map((each) => play.get(each))) {
      if (superior && wouldMakeLoop(play, id, play.get(superior).id))
        impossible("cdg.refused.ring", { who: { who: id } });
    }
    return { numbers: [] };
  },
  run(play, { who, superior = "" }) {
    for (const id of who) play.set({ who: id, field: "superior" }, superior);
  },
});

/** The GM puts some characters on a side, or on none. Like `assign`, it writes no lines. */
export const side = defineAction({
  schema: v.strictObject({ who: characters, side: v.union([text, v.literal("")]) }),
  gmOnly: true,
  icon: "flag",
  title: (_state, { who = [], side: name }) =>
    name
      ? i18n("cdg.due.onSide", { who: namesOf(who), side: { text: name } })
      : i18n("cdg.due.onNoSide", { who: namesOf(who) }),
  plan: (_play, { who }) => (who.length ? { numbers: [] } : malformed("cdg.refused.nobody")),
  run(play, { who, side: name }) {
    for (const id of who) play.set({ who: id, field: "side" }, name);
  },
});

/** Succession: the successor takes over a dead or deleted officer's subordinates, and answers to that officer's superior. */
export const succeed = defineAction({
  schema: v.strictObject({ of: text, successor: text }),
  gmOnly: true,
  icon: "sitemap",
  title: () => i18n("cdg.due.succession"),
  plan(play, { of, successor }) {
    const subordinates = play.everyone().filter(({ superior }) => superior === of);
    const [officer, leaderless] = [play.find(of), subordinates.flatMap((each) => leaderlessMarkOf(each) ?? [])];
    if (isDead(play.get(successor))) impossible("cdg.refused.dead", { who: { who: successor } });
    if (successor === of) impossible("cdg.refused.ring", { who: { who: of } });
    if (officer && !isDead(officer)) play.lacks("cdg.due.stillAlive", { who: { who: of } });
    if (!subordinates.length) impossible("cdg.due.noSubordinates", { who: { who: play.get(of).id } });
    return { numbers: [], officer, subordinates, leaderless };
  },
  run(play, { of, successor: who }, { officer, subordinates, leaderless }) {
    const [deleted] = leaderless;
    const superior = officer?.superior ?? deleted?.above ?? "";
    // A successor from higher up the chain keeps their own superior.
    if (!isBelow(play, { id: of, superior }, who)) play.set({ who, field: "superior" }, superior);
    for (const { id } of subordinates) if (id !== who) play.set({ who: id, field: "superior" }, who);
    clearPendingMarks(
      play,
      [...leaderless, ...(officer ? marksOf(officer, "vacancy") : [])].map(({ id }) => id),
    );
    const note = i18n("cdg.due.succeeds", { who: { who }, of: deleted ? { text: deleted.name } : { who: of } });
    play.note(note, { who, tone: "good", source: ruleSourceOf("successor") });
  },
});
