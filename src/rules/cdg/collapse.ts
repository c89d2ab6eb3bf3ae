import { markOf, type Id } from "../core/state";
import { i18n } from "../core/text";
import type { CdgCharacter } from "./character";
import type { CdgPlay } from "./game";
import { ownChanges } from "./morale";
import type { Collapse } from "./morale-marks";
import { rollDie } from "./rolls";
import { sourceOf } from "./settings";

const PERCENT = 100;

export const collapseOf = (character: CdgCharacter): Collapse | undefined => markOf(character, "collapse")?.into;

/** Collapse: a heavy loss, or one that leaves too much lost in all, brings apathy or fanaticism. Call after the loss. */
export function riskCollapse(play: CdgPlay, who: Id, loss: number): void {
  const { collapseLoss, collapsePercent, collapseDie, apathyUpTo } = play.settings;
  const character = play.get(who);
  const { gains, losses } = ownChanges(character);
  const sudden = loss >= collapseLoss;
  const worn = -(gains + losses) * PERCENT >= character.command * collapsePercent;
  if (collapseOf(character) || !(sudden || worn)) return;

  const title = i18n(sudden ? "cdg.roll.suddenCollapse" : "cdg.roll.slowCollapse");
  const { result } = rollDie(play, { who, key: "collapse", title }, collapseDie);
  const into = result <= apathyUpTo ? "apathetic" : "fanatic";
  play.mark(who, { kind: "collapse", into });
  play.note(i18n(`cdg.note.${into}`, { who: { who } }), { who, tone: "bad", source: sourceOf("apathyUpTo") });
}

/** Collapse: a gain of morale ends it. */
export function endCollapse(play: CdgPlay, who: Id): void {
  const collapse = collapseOf(play.get(who));
  play.sweep(who, "gain", ({ kind }) => kind === "collapse");
  if (collapse) play.note(i18n(`cdg.note.ended.${collapse}`, { who: { who } }), { who, tone: "good" });
}
