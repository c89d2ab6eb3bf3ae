import type { Campaign, Score } from "../../shared/campaign/campaign";
import { nameOfItem } from "../../state/items";
import { skillReference } from "../../state/skills";
import { i18n } from "../../state/text";
import { ATTRIBUTES, type D6Character } from "../character";
import { pipsOf } from "../character/code";
import { baseOf, skillsOf } from "../character/skills";
import type { D6Settings } from "../settings";
import { ARCHETYPES } from "./archetypes";
import { award, improve } from "./improving";
import { archetype, budgetOf, make } from "./making";
import { canRest, rest } from "./rest";
import { transfers } from "./transfer";

export const CAMPAIGN_ACTIONS = { make, archetype, award, improve, rest, give: transfers.give, take: transfers.take };

const pointsOf = (character: D6Character) =>
  (["points", "cojones"] as const).map((id) => ({
    id,
    label: i18n(`sheet.actor.${id}.label`),
    value: character[id],
  }));

export const campaign: Campaign<D6Character, D6Settings> = {
  archetypes: Object.keys(ARCHETYPES),
  budget: budgetOf,
  scores: (character) => [
    ...ATTRIBUTES.map((id): Score => ({
      id,
      label: i18n(`d6.attribute.${id}`),
      unit: "code",
      value: pipsOf(character[id]),
    })),
    ...skillsOf(character).map((skill): Score => {
      const base = baseOf(character, skill);
      return {
        id: skillReference(skill),
        label: nameOfItem(skill),
        unit: "code",
        value: base + pipsOf(skill.advance),
        base,
      };
    }),
  ],
  tallies: (_state, character) => pointsOf(character),
  canRest,
};
