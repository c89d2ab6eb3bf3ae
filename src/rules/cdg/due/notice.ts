import type { Intent } from "../../core/intent";
import { marksOf, type Id } from "../../core/state";
import type { Line } from "../../core/trace";
import { say, type Word } from "../../core/words";
import { moodOf, nameOfEvent } from "../events";
import { sourceOf } from "../figures";
import type { CdgState } from "../game";
import { isDead } from "../vitals";
import { dueGroups, namesOf, type DueGroup } from "./pending";
import { deletedSuperior, successorsIn } from "./succession";

const offer = (label: Word, intent: Intent): Line => ({ type: "offer", label, intent });

function groupLines({ event, who, due }: DueGroup, alone: boolean): Line[] {
  const name = nameOfEvent({ event });
  const text = say("cdg.due.group", { event: say(`cdg.mood.${moodOf(event)}`, { event: name }), who: namesOf(who) });
  return [
    { type: "note", text, tone: moodOf(event) === "heartening" ? "good" : "bad" },
    offer(alone ? say("cdg.due.edit") : say("cdg.due.editOne", { event: name }), {
      do: "morale",
      who,
      event,
      due,
      rollNpcs: true,
    }),
  ];
}

/** The dead and deleted officers whose places await the GM, each with the marks that say so. */
function vacanciesOf(state: CdgState) {
  const vacant = new Map<Id, { name: Word; deleted: boolean; due: string[] }>();
  for (const character of state.everyone()) {
    const due = isDead(character) ? marksOf(character, "vacancy").map(({ id }) => id) : [];
    if (due.length) vacant.set(character.id, { name: { who: character.id }, deleted: false, due });
    const lost = deletedSuperior(character);
    if (!lost || state.find(lost.of)) continue;
    vacant.set(lost.of, {
      name: { text: lost.name },
      deleted: true,
      due: [...(vacant.get(lost.of)?.due ?? []), lost.id],
    });
  }
  const successors = vacant.size ? successorsIn(state) : undefined;
  return [...vacant].flatMap(([of, vacancy]) => {
    const successor = successors?.get(of);
    return successor ? { of, successor, ...vacancy } : [];
  });
}

/** The GM's one card: the checks that are due, and who should replace each dead or deleted officer. */
export function dueNotice(state: CdgState): { title: Word; lines: Line[] } | undefined {
  const [groups, vacancies] = [dueGroups(state), vacanciesOf(state)];
  if (!groups.length && !vacancies.length) return undefined;
  const checks = groups.flatMap(({ due }) => due);
  const lines = groups.flatMap((group) => groupLines(group, groups.length === 1));
  if (checks.length)
    lines.unshift(offer(say("cdg.due.send", { count: checks.length }), { do: "sendDue", due: checks }));
  for (const { of, name, deleted, successor } of vacancies) {
    const params = { of: name, who: { who: successor } };
    const text = say(deleted ? "cdg.due.deleted" : "cdg.due.vacancy", params);
    lines.push(
      { type: "note", text, tone: "plain", source: sourceOf("successor") },
      offer(say("cdg.due.appoint", params), { do: "succeed", of, successor }),
    );
  }
  // Dismissing the checks leaves the succession to be decided on its own.
  const due = checks.length ? checks : vacancies.flatMap((vacancy) => vacancy.due);
  lines.push(offer(say("cdg.due.dismiss"), { do: "dismissDue", due }));
  return { title: say(checks.length ? "cdg.due.title" : "cdg.due.vacant"), lines };
}
