import type { Bar } from "../core/bars";
import { impossible } from "../core/refusal";
import type { CdgCharacter } from "./character";
import { isDead } from "./character/vitals";
import { cdgIntent } from "./game";
import { moraleOf } from "./morale";
import type { CdgSettings } from "./settings";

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

/** The first two are those of the tracker. */
export const BARS = { health: pointsBar("life", "maxLife"), morale, blows: pointsBar("blows", "maxBlows") };
