import type { Intent } from "../../engine/intent";
import { marksOf, type Id } from "../../state/state";
import { i18n, type DisplayText } from "../../state/text";
import type { Line } from "../../engine/trace";
import { isDead } from "../character/vitals";
import { leaderlessMarkOf, successorsIn } from "../command/succession";
import { cdgIntent, type CdgState } from "../define";
import { moodOf, nameOfEvent } from "../morale/events";
import { ruleSourceOf } from "../settings";
import { dueGroups, namesOf, type DueGroup } from "./pending";

const buttonLine = (label: DisplayText, intent: Intent): Line => ({ type: "offer", label, intent });

/** Editing the check lists them all. */
const MAX_NAMES = 6;

function someNamesOf(who: readonly Id[]): DisplayText {
  if (who.length <= MAX_NAMES) return namesOf(who);
  const shown = MAX_NAMES / 2;
  return i18n("cdg.due.andMore", { who: namesOf(who.slice(0, shown)), count: who.length - shown });
}

function groupLines({ event, who, due, cause }: DueGroup, alone: boolean): Line[] {
  const name = nameOfEvent({ event });
  const text = i18n(cause ? "cdg.due.heldBack" : "cdg.due.group", {
    ...(cause && { cause: { who: cause } }),
    event: i18n(`cdg.mood.${moodOf(event)}`, { event: name }),
    who: someNamesOf(who),
  });
  return [
    { type: "note", text, tone: moodOf(event) === "heartening" ? "good" : "bad" },
    {
      type: "offer",
      label: alone ? i18n("cdg.due.edit") : i18n("cdg.due.editOne", { event: name }),
      intent: cdgIntent({ do: "morale", who, event, due, rollNpcs: true }),
      editsNote: !alone,
    },
  ];
}

/** The dead and deleted officers who still need a successor, with the ids of the marks that say so. */
function vacanciesOf(state: CdgState) {
  const vacant = new Map<Id, { name: DisplayText; deleted: boolean; due: string[] }>();
  for (const character of state.everyone()) {
    const due = isDead(character) ? marksOf(character, "vacancy").map(({ id }) => id) : [];
    if (due.length) vacant.set(character.id, { name: { who: character.id }, deleted: false, due });
    const leaderless = leaderlessMarkOf(character);
    if (!leaderless || state.find(leaderless.of)) continue;
    vacant.set(leaderless.of, {
      name: { text: leaderless.name },
      deleted: true,
      due: [...(vacant.get(leaderless.of)?.due ?? []), leaderless.id],
    });
  }
  const successors = vacant.size ? successorsIn(state) : undefined;
  return [...vacant].flatMap(([of, vacancy]) => {
    const successor = successors?.get(of);
    return successor ? { of, successor, ...vacancy } : [];
  });
}

/** The GM's reminder card: the morale checks that are due, and who should replace each dead or deleted officer. */
export function reminderOf(state: CdgState): { title: DisplayText; lines: Line[] } | undefined {
  const [groups, vacancies] = [dueGroups(state), vacanciesOf(state)];
  if (!groups.length && !vacancies.length) return undefined;
  const checks = groups.flatMap(({ due }) => due);
  const lines = groups.flatMap((group) => groupLines(group, groups.length === 1));
  const ready = groups.flatMap(({ due, cause }) => (cause ? [] : due));
  if (ready.length)
    lines.unshift(buttonLine(i18n("cdg.due.send", { count: ready.length }), cdgIntent({ do: "sendDue", due: ready })));
  for (const { of, name, deleted, successor } of vacancies) {
    const params = { of: name, who: { who: successor } };
    const text = i18n(deleted ? "cdg.due.deleted" : "cdg.due.vacancy", params);
    lines.push(
      { type: "note", text, tone: "plain", source: ruleSourceOf("successor") },
      buttonLine(i18n("cdg.due.appoint", params), cdgIntent({ do: "succeed", of, successor })),
    );
  }
  // Dismissing the checks leaves the succession to be decided on its own.
  const due = checks.length ? checks : vacancies.flatMap((vacancy) => vacancy.due);
  lines.push(buttonLine(i18n("cdg.due.dismiss"), cdgIntent({ do: "dismissDue", due })));
  return { title: i18n(checks.length ? "cdg.due.title" : "cdg.due.vacant"), lines };
}
