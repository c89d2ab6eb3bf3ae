import type { Intent } from "../../core/intent";
import { marksOf, type Id } from "../../core/state";
import { i18n, type DisplayText } from "../../core/text";
import type { Line } from "../../core/trace";
import { moodOf, nameOfEvent } from "../events";
import { cdgIntent, type CdgState } from "../game";
import { sourceOf } from "../settings";
import { isDead } from "../vitals";
import { dueGroups, namesOf, type DueGroup } from "./pending";
import { deletedSuperior, successorsIn } from "./succession";

const offer = (label: DisplayText, intent: Intent): Line => ({ type: "offer", label, intent });

function groupLines({ event, who, due }: DueGroup, alone: boolean): Line[] {
  const name = nameOfEvent({ event });
  const text = i18n("cdg.due.group", { event: i18n(`cdg.mood.${moodOf(event)}`, { event: name }), who: namesOf(who) });
  return [
    { type: "note", text, tone: moodOf(event) === "heartening" ? "good" : "bad" },
    offer(
      alone ? i18n("cdg.due.edit") : i18n("cdg.due.editOne", { event: name }),
      cdgIntent({ do: "morale", who, event, due, rollNpcs: true }),
    ),
  ];
}

/** The dead and deleted officers whose places await the GM, each with the marks that say so. */
function vacanciesOf(state: CdgState) {
  const vacant = new Map<Id, { name: DisplayText; deleted: boolean; due: string[] }>();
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
export function dueNotice(state: CdgState): { title: DisplayText; lines: Line[] } | undefined {
  const [groups, vacancies] = [dueGroups(state), vacanciesOf(state)];
  if (!groups.length && !vacancies.length) return undefined;
  const checks = groups.flatMap(({ due }) => due);
  const lines = groups.flatMap((group) => groupLines(group, groups.length === 1));
  if (checks.length)
    lines.unshift(offer(i18n("cdg.due.send", { count: checks.length }), cdgIntent({ do: "sendDue", due: checks })));
  for (const { of, name, deleted, successor } of vacancies) {
    const params = { of: name, who: { who: successor } };
    const text = i18n(deleted ? "cdg.due.deleted" : "cdg.due.vacancy", params);
    lines.push(
      { type: "note", text, tone: "plain", source: sourceOf("successor") },
      offer(i18n("cdg.due.appoint", params), cdgIntent({ do: "succeed", of, successor })),
    );
  }
  // Dismissing the checks leaves the succession to be decided on its own.
  const due = checks.length ? checks : vacancies.flatMap((vacancy) => vacancy.due);
  lines.push(offer(i18n("cdg.due.dismiss"), cdgIntent({ do: "dismissDue", due })));
  return { title: i18n(checks.length ? "cdg.due.title" : "cdg.due.vacant"), lines };
}
