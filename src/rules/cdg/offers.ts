import { unspentSlots } from "../core/order";
import type { Offer } from "../core/ruleset";
import { say } from "../core/words";
import { check } from "./actions/check";
import { morale } from "./actions/morale";
import { pass } from "./actions/pass";
import type { CdgCharacter } from "./character";
import { isUnder } from "./effects";
import type { CdgState } from "./game";
import { statusesOf } from "./statuses";
import { isDown } from "./vitals";

const MORALE_CHECK = { label: say("cdg.action.morale"), icon: morale.icon, group: "morale" };

export function offersOf(state: CdgState, character: CdgCharacter): Offer[] {
  const by = character.id;
  const standing = !isDown(character);
  const offers: (Offer | false)[] = [
    standing &&
      !isUnder(state, character, "shaken") && {
        intent: { do: "check", by },
        label: say("cdg.action.check"),
        icon: check.icon,
        group: "actions",
        tracker: true,
      },
    standing &&
      unspentSlots(state, by).length > 0 && {
        intent: { do: "pass", by },
        label: say("cdg.action.pass"),
        icon: pass.icon,
        group: "actions",
        tracker: true,
      },
    standing && { ...MORALE_CHECK, intent: { do: "morale", who: [by] } },
    // Without a map there is no token icon to toggle.
    ...statusesOf(state, character).map(({ id }) => ({
      intent: { do: "status", by, status: id, active: false },
      label: say("cdg.action.endStatus", { status: say(`cdg.status.${id}`) }),
      hint: say("cdg.refused.statusIsTheGms"),
      icon: "xmark",
      group: "statuses",
    })),
  ];
  return offers.filter((offer) => !!offer);
}

export function toolsOf({ combat }: CdgState): Offer[] {
  const tools: Offer[] = [{ ...MORALE_CHECK, intent: { do: "morale" } }];
  if (combat && !combat.round) {
    tools.push({
      intent: { do: "round", after: 0 },
      label: say("cdg.action.surprise"),
      icon: "bolt",
      group: "actions",
    });
  }
  return tools;
}
