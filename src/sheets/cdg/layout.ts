import { localizeForUser } from "../../apps/views";
import { actorAt } from "../../platform/documents";
import { localize, t } from "../../platform/language";
import { CHARACTERISTICS, SKILL_KINDS, type CdgCharacter } from "../../rules/cdg/character";
import { wouldRing } from "../../rules/cdg/command";
import { rankName, RANKS } from "../../rules/cdg/ranks";
import { suggestedBlows, suggestedLife } from "../../rules/cdg/vitals";
import { checked, choice, flag, percentage, refuse, text, upTo, whole } from "../form/kinds";
import type { ActorInput, Layout } from "../layout";
import { byName, skillCheck } from "../rows";
import { sections, skillsOf, summary } from "./items";

/** A player is offered only the characters that they know of. */
function superiorChoice({ character, state }: ActorInput<CdgCharacter>) {
  const known = state
    .everyone()
    .filter(({ id, pc }) => pc || actorAt(id)?.testUserPermission(game.user, "LIMITED"))
    .map(({ id }) => id);
  const ids = new Set([...known, character.superior].filter((id) => id && id !== character.id));
  const others = byName([...ids].map((id) => ({ id, name: localizeForUser({ who: id }) })));
  return checked(
    choice([["", t("sheet.nobody")], ...others.map(({ id, name }) => [id, name] as const)]),
    (superior) => superior && wouldRing(state, character.id, superior) && refuse("ring", { who: { who: superior } }),
  );
}

export const CDG_LAYOUT: Layout<CdgCharacter> = {
  ruleset: "cdg",
  die: "dice-d20",
  weapon: "cdgWeapon",
  skill: "cdgSkill",
  carried: ["cdgWeapon", "gear"],
  summary,
  sections,

  vitals: ({ character, state, field }) =>
    (
      [
        ["life", "maxLife", suggestedLife(character, state.settings)],
        ["blows", "maxBlows", suggestedBlows(character, state.settings)],
      ] as const
    ).map(([now, most, suggested]) => {
      const [points, limit] = [character[now], character[most]];
      // Full points stay full, and others change only if they no longer fit.
      const along = (value: number) => (points === limit || points > value) && { [now]: value };
      const hint = t(`sheet.actor.${most}.hint`, { suggested });
      return { now: field(now, upTo(limit, "aboveMost")), most: field(most, { ...whole(1), along }, { hint }) };
    }),

  attributes: ({ field }) =>
    CHARACTERISTICS.map((characteristic) => {
      const name = t(`cdg.characteristic.${characteristic}`);
      return { skill: characteristic, name, field: field(characteristic, percentage, { label: name }) };
    }),

  skills: ({ character, fieldOf }) =>
    SKILL_KINDS.map((kind) => ({
      id: kind,
      title: t(`sheet.skillKind.${kind}`),
      skills: byName(
        skillsOf(character)
          .filter((skill) => skill.kind === kind)
          .map((skill) => skillCheck(skill, (wording) => fieldOf(skill)("score", percentage, wording))),
      ),
    })).filter(({ skills }) => skills.length),

  profile(input) {
    const { field, state } = input;
    return [
      field("rank", choice(RANKS.map((_, rank) => [rank, localize(rankName(state.settings, rank))] as const))),
      field("superior", superiorChoice(input)),
      field("side", text),
      field("key", flag),
    ];
  },
};
