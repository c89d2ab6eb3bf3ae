import * as v from "valibot";
import { clamp } from "../../engine/apply";
import { groupField, groupSchema } from "../../shared/campaign/campaign";
import { nameOfItem } from "../../state/items";
import { idOfSkill, skillReference } from "../../state/skills";
import { type Id, marksOf } from "../../state/state";
import { type DisplayText, i18n, type Secret, secretOf } from "../../state/text";
import type { CdgCharacter, Skill } from "../character";
import { findSkill } from "../character/skills";
import { isDead } from "../character/vitals";
import { rollDie } from "../checks/grades";
import { cdgIntent, type CdgPlay, defineAction } from "../define";
import { ruleSourceOf } from "../settings";

/** The skills with which a character has succeeded since their last mission was closed. */
export function skillsThatSucceeded(character: CdgCharacter): Skill[] {
  const references = new Set(marksOf(character, "succeeded").map(({ skill }) => skill));
  return [...references].flatMap((reference) => findSkill(character, reference) ?? []);
}

/** Sets a skill's score. A standard one that the sheet doesn't hold becomes an item. */
export function setScore(play: CdgPlay, who: Id, skill: Skill, score: number): void {
  if (play.get(who).items.some(({ id }) => id === skill.id)) play.set({ who, item: skill.id, field: "score" }, score);
  else if (score !== skill.score) play.give(who, { ...skill, id: idOfSkill(skill.key), score });
}

/** Improving: a roll above the score gains a die. Gives whether it did. */
function rollToImprove(play: CdgPlay, who: Id, skill: Skill, only?: Secret): boolean {
  const { checkDie, improvementDie, mostImprovedScore } = play.settings;
  const [name, reference] = [nameOfItem(skill), skillReference(skill)];
  const { score } = skill;
  if (score >= mostImprovedScore) return false;
  const title = i18n("cdg.award.roll", { name, score });
  const roll = (key: string, its: DisplayText, sides: number) =>
    play.secretly(only, () => rollDie(play, { who, key: `${key}.${reference}`, title: its }, sides).result);
  if (roll("improve", title, checkDie) <= score) return false;
  const gain = roll("gain", i18n("cdg.award.gain", { name }), improvementDie);
  const to = clamp(score + gain, { min: score, max: mostImprovedScore });
  setScore(play, who, skill, to);
  play.note(i18n("cdg.award.rises", { who: { who }, name: only ? { ...only, is: name } : name, from: score, to }), {
    who,
    tone: "good",
    source: ruleSourceOf("improvementDie"),
  });
  return true;
}

/** Improving: the GM closes a mission, and each skill that succeeded in it is rolled. */
export const award = defineAction({
  schema: v.strictObject({ who: groupSchema }),
  gmOnly: true,
  icon: "medal",
  title: () => i18n("cdg.award.title"),
  form: () => [groupField(i18n("cdg.award.who"))],
  plan: (play, { who }) => ({ numbers: [], living: who.filter((each) => !isDead(play.get(each))) }),
  run(play, _intent, { living }) {
    play.each(living, (who) => {
      const skills = skillsThatSucceeded(play.get(who));
      const successes = marksOf(play.get(who), "succeeded");
      // A skill that has succeeded only in secret is rolled in secret.
      const secretFor = (skill: Skill) => {
        const veils = successes.flatMap((mark) => (mark.skill === skillReference(skill) ? [mark.veil] : []));
        return veils.includes(undefined) ? undefined : secretOf("roll", veils.find(Boolean));
      };
      play.end(who, "award");
      play.set({ who, field: "making" }, false);
      if (!play.each(skills, (skill) => rollToImprove(play, who, skill, secretFor(skill))).includes(true))
        play.note(i18n("cdg.award.noGain", { who: { who } }), { who, tone: "bad" });
    });
    for (const event of living.length ? (["missionCompleted", "missionFailed"] as const) : [])
      play.trace.push({
        type: "offer",
        label: i18n(`cdg.event.${event}`),
        intent: cdgIntent({ do: "morale", who: living, event }),
      });
  },
});
