import type { Id } from "../../core/state";
import { i18n } from "../../core/text";
import { makeCheck, planBareCheck } from "../checks";
import { noticeDeath, noticeHealing, noticeWound } from "../due/noticing";
import type { CdgPlay, CdgState } from "../game";
import { succeeds } from "../grades";
import { sourceOf, term } from "../settings";
import { isDead, isDown } from "../vitals";
import { SEVERITIES, type Severity, type Wound } from "./marks";

export const VERDICTS = SEVERITIES.map((id) => ({ id, label: i18n(`cdg.status.${id}`) }));

/** Gives the points really lost. Undoing the loss never takes them past their maximum. */
export function drain(play: CdgPlay, who: Id, field: "life" | "blows", amount: number): number {
  const character = play.get(who);
  const max = Math.max(character[field], field === "life" ? character.maxLife : character.maxBlows);
  return 0 - play.add({ who, field }, 0 - amount, { min: 0, max });
}

/** Each cause of a KO leaves its own mark, so that undoing one doesn't wake the victim of another. */
function knockOut(play: CdgPlay, who: Id, wasDown: boolean): void {
  play.mark(who, { kind: "ko" });
  if (!wasDown) play.note(i18n("cdg.note.ko", { who: { who } }), { who, tone: "bad" });
}

/** Wounds: neither penalties nor morale bear on a check against a KO. */
export function passesConstitution(play: CdgPlay, who: Id): boolean {
  const name = i18n("cdg.characteristic.constitution");
  const score = [term(play.settings, "score", play.get(who).constitution, name)];
  return succeeds(makeCheck(play, planBareCheck(play, { who, key: "constitution" }, name, score)).grade);
}

/** Wounds: no PdG left is a KO, and so is losing too many at once. */
export function loseBlows(play: CdgPlay, who: Id, amount: number): void {
  const before = play.get(who);
  if (amount <= 0 || isDead(before)) return;
  const left = before.blows - drain(play, who, "blows", amount);
  play.note(i18n("cdg.note.blows", { who: { who }, amount, left }), { who, tone: "bad", source: sourceOf("koBlows") });
  if (amount >= play.settings.koBlows) knockOut(play, who, isDown(before));
  else if (!left && !isDown(before)) play.note(i18n("cdg.note.ko", { who: { who } }), { who, tone: "bad" });
}

export function die(play: CdgPlay, who: Id): void {
  play.note(i18n("cdg.note.dies", { who: { who } }), { who, tone: "bad" });
  noticeDeath(play, who);
}

export function severityOf({ settings }: CdgState, amount: number): Severity {
  if (amount >= settings.criticalFrom) return "critical";
  return amount >= settings.seriousFrom ? "serious" : "light";
}

/** Wounds: the PdV lost at once are one wound. The GM may rule it lighter or graver. */
export function loseLife(play: CdgPlay, who: Id, amount: number, culprit?: Id): void {
  const before = play.get(who);
  if (amount <= 0 || isDead(before)) return;
  const { value: severity, note } = play.verdict({ who, key: "wound" }, severityOf(play, amount), VERDICTS);
  const lost = drain(play, who, "life", amount);
  const bleeding = severity !== "light";
  const times = { since: play.time, clock: play.time };
  play.mark(who, { kind: "wound", severity, lost, bleeding, ...times, ...(culprit && { culprit }) });
  const params = { who: { who }, wound: i18n(`cdg.status.${severity}`), amount, left: before.life - lost };
  play.note(i18n("cdg.note.wound", params), { who, tone: "bad", source: sourceOf("seriousFrom"), ...note });
  noticeWound(play, who, severity);
  if (isDead(play.get(who))) return die(play, who);
  const faints =
    severity === "critical" || (severity === "serious" && !isDown(before) && !passesConstitution(play, who));
  if (faints) knockOut(play, who, isDown(before));
}

/** Wounds: the lost PdV and the penalty stay until the GM marks the wound healed. */
export function healWound(play: CdgPlay, who: Id, { id, lost, severity }: Wound): void {
  play.unmark(who, id);
  const amount = play.add({ who, field: "life" }, lost, { min: 0, max: play.get(who).maxLife });
  play.note(i18n("cdg.note.healed", { who: { who }, wound: i18n(`cdg.status.${severity}`), amount }), {
    who,
    tone: "good",
  });
  noticeHealing(play, who);
}
