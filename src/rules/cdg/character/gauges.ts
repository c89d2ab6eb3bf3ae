import { sumOf } from "../../dice/sum";
import { impossible } from "../../engine/refusal";
import type { Bar, Gauge } from "../../engine/ruleset";
import { i18n } from "../../state/text";
import { cdgIntent, type CdgState } from "../define";
import { moraleOf } from "../morale";
import { type CdgSettings, term } from "../settings";
import { isCdgVehicle } from "../vehicles/vehicle";
import type { CdgCharacter } from ".";
import { isDead } from "./vitals";

/** The numbers in a character's row of the tracker: morale and PdV. */
export function gaugesOf(state: CdgState, character: CdgCharacter): Gauge[] {
  if (isCdgVehicle(character)) {
    const sum = sumOf("number", [term(state.settings, "structure", character.structure)]);
    return [{ id: "structure", label: i18n("cdg.term.structure"), icon: "gears", sum }];
  }
  const { life, maxLife } = character;
  const points = sumOf("number", [
    term(state.settings, "maxLife", Math.max(life, maxLife)),
    life < maxLife && term(state.settings, "lifeLost", life - maxLife),
  ]);
  return [
    {
      id: "morale",
      label: i18n("cdg.gauge.morale"),
      icon: "flag",
      sum: moraleOf(state, character),
    },
    { id: "life", label: i18n("cdg.gauge.life"), icon: "heart", sum: points },
  ];
}

type CdgBar = Bar<CdgCharacter, CdgSettings>;

/** A loss is the GM's damage, with its wound or KO. A gain heals no wound, as on the sheet. */
const pointsBar = (field: "life" | "blows", most: "maxLife" | "maxBlows"): CdgBar => ({
  read: (_state, character) => ({ value: character[field], max: Math.max(character[field], character[most]) }),
  edit(character, wanted) {
    if (isDead(character)) impossible("cdg.refused.dead", { who: { who: character.id } });
    const lost = character[field] - wanted;
    if (lost < 0) return { fields: { [field]: wanted } };
    return { intent: cdgIntent({ do: "hurt", at: character.id, [field]: lost }) };
  },
});

const morale: CdgBar = {
  read: (state, character) => ({ value: moraleOf(state, character).value, max: state.settings.mostMorale }),
  edit: () => impossible("cdg.refused.moraleBar"),
};

const life = pointsBar("life", "maxLife");

/** A vehicle's first bar is its structure. */
const health: CdgBar = {
  read: (state, character) =>
    isCdgVehicle(character)
      ? { value: character.structure, max: Math.max(character.structure, character.maxStructure) }
      : life.read(state, character),
  edit(character, wanted) {
    if (!isCdgVehicle(character)) return life.edit(character, wanted);
    const lost = character.structure - wanted;
    return lost < 0
      ? { fields: { structure: wanted } }
      : { intent: cdgIntent({ do: "hurt", at: character.id, life: lost }) };
  },
};

/** The first two are those of the tracker. */
export const BARS = { health, morale, blows: pointsBar("blows", "maxBlows") };
