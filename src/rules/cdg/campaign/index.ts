import type { Campaign, Score } from "../../shared/campaign/campaign";
import { nameOfItem } from "../../state/items";
import { skillReference } from "../../state/skills";
import { i18n } from "../../state/text";
import { type CdgCharacter, CHARACTERISTICS } from "../character";
import { skillsOf, startingScore } from "../character/skills";
import { moraleOf } from "../morale";
import type { CdgSettings } from "../settings";
import { ARCHETYPES } from "./archetypes";
import { award } from "./improving";
import { archetype, budgetOf, followersOf, make, rollTotal } from "./making";
import { canRest, rest } from "./rest";
import { fed, transfers } from "./supplies";

export const CAMPAIGN_ACTIONS = {
  make,
  archetype,
  rollTotal,
  award,
  rest,
  give: transfers.give,
  take: transfers.take,
  fed,
};

export const campaign: Campaign<CdgCharacter, CdgSettings> = {
  archetypes: Object.keys(ARCHETYPES),
  budget: budgetOf,
  scores: (character) => [
    ...CHARACTERISTICS.map((id): Score => ({
      id,
      label: i18n(`cdg.characteristic.${id}`),
      unit: "number",
      value: character[id],
    })),
    ...skillsOf(character).map((skill): Score => ({
      id: skillReference(skill),
      label: nameOfItem(skill),
      unit: "number",
      value: skill.score,
      base: startingScore(character, skill.kind),
    })),
  ],
  followers: followersOf,
  tallies: (state, character) => [
    { id: "life", label: i18n("cdg.short.life"), value: character.life, max: character.maxLife },
    { id: "blows", label: i18n("cdg.short.blows"), value: character.blows, max: character.maxBlows },
    { id: "morale", label: i18n("cdg.gauge.morale"), value: moraleOf(state, character).value },
  ],
  canRest,
};
