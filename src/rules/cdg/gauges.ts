import type { Gauge } from "../core/ruleset";
import { sumOf } from "../core/sum";
import { say } from "../core/words";
import type { CdgCharacter } from "./character";
import { term } from "./figures";
import type { CdgState } from "./game";
import { moraleOf } from "./morale";

export function gaugesOf(state: CdgState, character: CdgCharacter): Gauge[] {
  const { life, maxLife } = character;
  const points = sumOf("number", [
    term(state.settings, "maxLife", Math.max(life, maxLife)),
    life < maxLife && term(state.settings, "lifeLost", life - maxLife),
  ]);
  return [
    {
      id: "morale",
      label: say("cdg.gauge.morale"),
      icon: "flag",
      sum: moraleOf(state, character),
    },
    { id: "life", label: say("cdg.gauge.life"), icon: "heart", sum: points },
  ];
}
