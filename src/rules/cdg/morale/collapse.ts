import { type Id, markOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { rollDie } from "../checks/grades";
import type { CdgPlay } from "../define";
import { ruleSourceOf } from "../settings";
import { gainsAndLosses } from ".";

const PERCENT = 100;

export const collapseOf = (character: CdgCharacter) => markOf(character, "collapse")?.into;

/** Collapse: one heavy loss of morale, or too much lost in all, brings apathy or fanaticism. Call it after the loss. */
export function checkForCollapse(play: CdgPlay, who: Id, loss: number): void {
  const { collapseLoss, collapsePercent, collapseDie, apathyUpTo } = play.settings;
  const character = play.get(who);
  const { gains, losses } = gainsAndLosses(character);
  const sudden = loss >= collapseLoss;
  const gradual = -(gains + losses) * PERCENT >= character.command * collapsePercent;
  if (collapseOf(character) || !(sudden || gradual)) return;

  const title = i18n(sudden ? "cdg.roll.suddenCollapse" : "cdg.roll.slowCollapse");
  const { result } = rollDie(play, { who, key: "collapse", title }, collapseDie);
  const into = result <= apathyUpTo ? "apathetic" : "fanatic";
  play.mark(who, { kind: "collapse", into });
  play.note(i18n(`cdg.note.${into}`, { who: { who } }), { who, tone: "bad", source: ruleSourceOf("apathyUpTo") });
}

/** Collapse: a gain of morale ends it. */
export function endCollapse(play: CdgPlay, who: Id): void {
  const collapse = collapseOf(play.get(who));
  play.unmarkAll(who, ({ kind }) => kind === "collapse");
  if (collapse) play.note(i18n(`cdg.note.ended.${collapse}`, { who: { who } }), { who, tone: "good" });
}
