import * as v from "valibot";
import { inTreeOrder } from "../../core/board";
import { characters, text } from "../../core/intent";
import { impossible, malformed } from "../../core/refusal";
import { marksOf, type Id, type State } from "../../core/state";
import { i18n } from "../../core/text";
import type { CdgCharacter } from "../character";
import { superiorsOf, wouldRing } from "../command";
import { defineAction } from "../game";
import { sourceOf } from "../settings";
import { isDead, isKo } from "../vitals";
import { deathOf } from "./noticing";
import { answerNotice, namesOf } from "./pending";

const isBelow = (state: State<CdgCharacter>, character: Pick<CdgCharacter, "id" | "superior">, officer: Id) =>
  [...superiorsOf(state, character)].some(({ id }) => id === officer);

/** The first in line. Among equals, an officer's own subordinates come before those from further down. */
const firstOf = (candidates: readonly CdgCharacter[], officer?: Id) =>
  candidates.toSorted(
    (a, b) =>
      b.rank - a.rank ||
      Number(isKo(a)) - Number(isKo(b)) ||
      Number(b.superior === officer) - Number(a.superior === officer) ||
      b.command - a.command ||
      a.name.localeCompare(b.name, "es"),
  )[0];

/**
 * Succession: for each officer, deleted ones too, the highest rank left alive under them, however far down. Each branch hands its best
 * candidate up, so no part of the chain is searched twice.
 */
export function successorsIn(state: State<CdgCharacter>): Map<Id, Id> {
  const links = state.everyone().map((character) => ({ who: character.id, superior: character.superior, character }));
  const candidates = new Map<Id | undefined, CdgCharacter[]>();
  for (const { who, superior } of links) candidates.set(who, []).set(superior, []);
  const successors = new Map<Id, Id>();
  for (const { node } of inTreeOrder(links).reverse()) {
    const [own = [], above] = [candidates.get(node.who), candidates.get(node.superior)];
    const [successor, best] = [firstOf(own, node.who), firstOf(own)];
    if (successor) successors.set(node.who, successor.id);
    if (best) above?.push(best);
    if (!isDead(node.character)) above?.push(node.character);
  }
  for (const [of, own] of candidates) {
    const successor = of && !state.find(of) && firstOf(own, of);
    if (successor) successors.set(of, successor.id);
  }
  return successors;
}

/** What a character's mark says of their superior, if that one has been deleted. */
export const deletedSuperior = (character: CdgCharacter) =>
  marksOf(character, "leaderless").findLast(({ of }) => of === character.superior);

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

/** The GM says who commands whom. Its title is all that it says, which keeps its card from the players. */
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
      if (superior && wouldRing(play, id, play.get(superior).id)) impossible("cdg.refused.ring", { who: { who: id } });
    }
    return { numbers: [] };
  },
  run(play, { who, superior = "" }) {
    for (const id of who) play.set({ who: id, field: "superior" }, superior);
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
    const [officer, lost] = [play.find(of), subordinates.flatMap((each) => deletedSuperior(each) ?? [])];
    if (isDead(play.get(successor))) impossible("cdg.refused.dead", { who: { who: successor } });
    if (successor === of) impossible("cdg.refused.ring", { who: { who: of } });
    if (officer && !isDead(officer)) play.forbid("cdg.due.stillAlive", { who: { who: of } });
    if (!subordinates.length) impossible("cdg.due.noSubordinates", { who: { who: play.get(of).id } });
    return { numbers: [], officer, subordinates, lost };
  },
  run(play, { of, successor: who }, { officer, subordinates, lost }) {
    const [link] = lost;
    const superior = officer?.superior ?? link?.above ?? "";
    // Somebody from higher up keeps their own place.
    if (!isBelow(play, { id: of, superior }, who)) play.set({ who, field: "superior" }, superior);
    for (const { id } of subordinates) if (id !== who) play.set({ who: id, field: "superior" }, who);
    play.dependOn(deathOf(of));
    answerNotice(
      play,
      [...lost, ...(officer ? marksOf(officer, "vacancy") : [])].map(({ id }) => id),
    );
    const note = i18n("cdg.due.succeeds", { who: { who }, of: link ? { text: link.name } : { who: of } });
    play.note(note, { who, tone: "good", source: sourceOf("successor") });
  },
});
