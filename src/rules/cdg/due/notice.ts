import type { Intent } from "../../core/intent";
import { marksOf, type Id } from "../../core/state";
import type { Line } from "../../core/trace";
import { say, type Word } from "../../core/words";
import { moodOf, nameOfEvent } from "../events";
import { sourceOf } from "../figures";
import type { CdgState } from "../game";
import { isDead } from "../vitals";
import { dueGroups, namesOf, type DueGroup } from "./pending";
import { successorsIn } from "./succession";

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

function vacanciesOf(state: CdgState) {
  let successors: Map<Id, Id> | undefined;
  return state.everyone().flatMap((officer) => {
    const due = isDead(officer) ? marksOf(officer, "vacancy").map(({ id }) => id) : [];
    const successor = due.length ? (successors ??= successorsIn(state)).get(officer.id) : undefined;
    return successor ? { of: officer.id, successor, due } : [];
  });
}

/** The GM's one card: the checks that are due, and who should replace each dead officer. */
export function dueNotice(state: CdgState): { title: Word; lines: Line[] } | undefined {
  const [groups, vacancies] = [dueGroups(state), vacanciesOf(state)];
  if (!groups.length && !vacancies.length) return undefined;
  const checks = groups.flatMap(({ due }) => due);
  const lines = groups.flatMap((group) => groupLines(group, groups.length === 1));
  if (checks.length)
    lines.unshift(offer(say("cdg.due.send", { count: checks.length }), { do: "sendDue", due: checks }));
  for (const { of, successor } of vacancies) {
    const params = { of: { who: of }, who: { who: successor } };
    lines.push(
      { type: "note", text: say("cdg.due.vacancy", params), tone: "plain", source: sourceOf("successor") },
      offer(say("cdg.due.appoint", params), { do: "succeed", of, successor }),
    );
  }
  // Dismissing the checks leaves the succession to be decided on its own.
  const due = checks.length ? checks : vacancies.flatMap((vacancy) => vacancy.due);
  lines.push(offer(say("cdg.due.dismiss"), { do: "dismissDue", due }));
  return { title: say(checks.length ? "cdg.due.title" : "cdg.due.vacant"), lines };
}
