import * as v from "valibot";
import type { Choice, DialogField } from "../../engine/action";
import { integer, text } from "../../engine/intent";
import { impossible, malformed } from "../../engine/refusal";
import { groupField, groupSchema } from "../../shared/campaign/campaign";
import { nameOfReference } from "../../state/items";
import { MAX_COUNT } from "../../state/schema";
import { idOfSkill, skillReference } from "../../state/skills";
import { type Id, marksOf } from "../../state/state";
import { formatCode, i18n } from "../../state/text";
import { ATTRIBUTES, type D6Character, type Skill } from "../character";
import { type Code, MAX_PIPS, pipsOf, wholeDice } from "../character/code";
import { abilityOf, findSkill, parentOf, referencesOf } from "../character/skills";
import { d6Intent, type D6Play, type D6State, defineAction } from "../define";
import { SETTINGS } from "../settings";
import { woundLevel } from "../wounds/wounds";

const MAX_AWARD = 1000;

const amountField = (name: "points" | "cojones"): DialogField => ({
  type: "number",
  name,
  label: i18n(`d6.award.${name}`),
  min: 0,
  max: MAX_AWARD,
  ...(name === "cojones" && { placeholder: 0 }),
});

/** Improving: the GM awards Character Points and Cojones to a group, and each ability can rise again. */
export const award = defineAction({
  schema: v.strictObject({ who: groupSchema, points: v.optional(integer()), cojones: v.optional(integer()) }),
  gmOnly: true,
  icon: "medal",
  title: () => i18n("d6.award.title"),
  form: () => [amountField("points"), amountField("cojones"), groupField(i18n("d6.award.who"))],
  plan(play, { who, points, cojones }) {
    for (const each of who) play.get(each);
    if (points === undefined && cojones === undefined) malformed("refused.missingField", { field: { text: "points" } });
    for (const amount of [points ?? 0, cojones ?? 0]) {
      if (amount < 0) impossible("d6.award.negative", { amount });
      if (amount > MAX_AWARD) impossible("d6.award.tooMany", { amount, most: MAX_AWARD });
    }
    const full = who.find(
      (each) => Math.max(play.get(each).points + (points ?? 0), play.get(each).cojones + (cojones ?? 0)) > MAX_COUNT,
    );
    return full ? impossible("d6.award.noRoom", { who: { who: full }, most: MAX_COUNT }) : { numbers: [] };
  },
  run(play, { who: group, points = 0, cojones = 0 }) {
    for (const who of group) {
      play.add({ who, field: "points" }, points, { min: 0, max: MAX_COUNT });
      play.add({ who, field: "cojones" }, cojones, { min: 0, max: MAX_COUNT });
      play.set({ who, field: "making" }, false);
      play.end(who, "award");
      const text = i18n(cojones ? "d6.award.both" : "d6.award.note", {
        who: { who },
        points,
        cojones,
        now: play.get(who).points,
      });
      play.note(text, { who, tone: "good" });
      play.trace.push({
        type: "offer",
        who,
        label: i18n("d6.improve.of", { who: { who } }),
        intent: d6Intent({ do: "improve", by: who }),
      });
    }
  },
});

/** Improving: what the next pip of an attribute or skill costs, and whether it has had one since the last award. */
export function improvementOf({ settings }: D6State, character: D6Character, reference: string) {
  const ability = abilityOf(character, reference);
  if (!ability) return undefined;
  const attribute = ATTRIBUTES.find((each) => each === reference);
  const skill = attribute ? undefined : findSkill(character, reference);
  const dice = Math.max(1, wholeDice(ability.pips));
  const cost = !skill ? dice * settings.attributeCost : parentOf(character, skill) ? Math.ceil(dice / 2) : dice;
  const id = skill ? skillReference(skill) : reference;
  return {
    ...ability,
    id,
    attribute,
    skill,
    cost,
    done: marksOf(character, "improved").some((mark) => mark.ability === id),
  };
}

/** Sets a skill's advance. A standard one that the sheet doesn't hold becomes an item. */
export function setAdvance(play: D6Play, who: Id, skill: Skill, advance: Code): void {
  if (play.get(who).items.some(({ id }) => id === skill.id))
    play.set({ who, item: skill.id, field: "advance" }, advance);
  else if (pipsOf(advance)) play.give(who, { ...skill, id: idOfSkill(skill.key), advance });
}

/** The trained skills come first, so that one of them is the default. */
function improvementChoices(state: D6State, character: D6Character): Choice[] {
  const all = referencesOf(character).flatMap((reference) => improvementOf(state, character, reference) ?? []);
  const rank = ({ skill, done }: (typeof all)[number]) => (done ? -1 : pipsOf(skill?.advance ?? ""));
  return all
    .toSorted((a, b) => rank(b) - rank(a))
    .map(({ id, name, pips, cost }) => ({
      value: id,
      label: i18n("d6.improve.choice", { name, to: { code: pips + 1 }, cost }),
    }));
}

/** Improving: one pip, paid for in Character Points. */
export const improve = defineAction({
  schema: v.strictObject({ by: text, skill: text }),
  icon: "arrow-up-right-dots",
  title(state, { by = "", skill = "" }) {
    const character = state.find(by);
    const name = character && abilityOf(character, skill)?.name;
    return name ? i18n("d6.improve.titleOf", { name }) : i18n("d6.improve.title");
  },
  form(state, { by = "" }) {
    const character = state.find(by);
    const label = i18n("d6.improve.field", { points: character?.points ?? 0 });
    return [
      character && {
        type: "select",
        name: "skill",
        label,
        choices: improvementChoices(state, character),
        sorted: true,
      },
    ];
  },
  plan(play, { by: who, skill }) {
    const character = play.get(who);
    const next =
      improvementOf(play, character, skill) ??
      malformed("d6.refused.unknownSkill", { who: { who }, skill: nameOfReference(skill) });
    const params = { who: { who }, name: next.name, cost: next.cost, points: character.points };
    if (woundLevel(character) === "dead") impossible("d6.refused.dead", params);
    if (next.pips >= MAX_PIPS) impossible("d6.improve.highest", params);
    if (next.cost > character.points) impossible("d6.improve.cannotPay", params);
    if (next.done) play.lacks("d6.improve.once", params);
    return { numbers: [], next };
  },
  run(play, { by: who }, { next: { id, name, pips, attribute, skill, cost } }) {
    play.add({ who, field: "points" }, -cost);
    if (attribute) play.set({ who, field: attribute }, formatCode(pips + 1));
    if (skill) setAdvance(play, who, skill, formatCode(pipsOf(skill.advance) + 1));
    play.mark(who, { kind: "improved", ability: id });
    play.note(i18n("d6.improve.note", { name, from: { code: pips }, to: { code: pips + 1 } }), { who, tone: "good" });
    play.note(i18n("d6.improve.paid", { cost, left: play.get(who).points }), { who, source: SETTINGS.attributeCost });
  },
});
