import type { Intent } from "../core/intent";
import { unspentSlots } from "../core/order";
import type { Offer } from "../core/ruleset";
import { marksOf } from "../core/state";
import { say } from "../core/words";
import type { CdgCharacter } from "./character";
import { contestOffers, contestTools } from "./contests";
import type { CdgState } from "./game";
import { weaponOffers } from "./shooting/offers";
import { statusesOf } from "./statuses";
import { isDead, isDown } from "./vitals";
import { SEVERITIES } from "./wounds/marks";
import { describeWound } from "./wounds/statuses";

const offer = (group: string, icon: string, intent: Intent, name = intent.do): Offer => ({
  group,
  icon,
  intent,
  label: say(`cdg.action.${name}`),
});

function ownOffers(state: CdgState, character: CdgCharacter): (Offer | false)[] {
  const by = character.id;
  return [
    ...weaponOffers(character),
    offer("actions", "dice", { do: "check", by }),
    offer("actions", "bullseye", { do: "aim", by }),
    offer("actions", "kit-medical", { do: "firstAid", by }),
    unspentSlots(state, by).length > 0 && offer("actions", "forward-step", { do: "pass", by, advance: true }),
    ...contestOffers(state, character),
    offer("gm", "flag", { do: "morale", who: [by] }),
  ];
}

/** The GM's. Without a map there is no token icon to toggle, so each status has a button. */
function gmOffers(state: CdgState, character: CdgCharacter): Offer[] {
  const at = character.id;
  const statuses = new Set(statusesOf(state, character).map(({ id }) => id));
  for (const severity of SEVERITIES) statuses.delete(severity);
  const harm = [offer("gm", "heart-crack", { do: "hurt", at }), offer("gm", "person-falling", { do: "fall", at })];
  const cures = marksOf(character, "wound").map((wound) => ({
    ...offer("gm", "bandage", { do: "heal", at, wound: wound.id }),
    label: say("cdg.action.on", { action: say("cdg.action.heal"), who: describeWound(state, character, wound) }),
  }));
  const removals = [...statuses].map((status) => ({
    ...offer("gm", "xmark", { do: "status", by: at, status, active: false, force: true }),
    label: say("cdg.action.endStatus", { status: say(`cdg.status.${status}`) }),
  }));
  return isDead(character) ? removals : [...harm, ...cures, ...removals];
}

export const offersOf = (state: CdgState, character: CdgCharacter): Offer[] =>
  [...(isDown(character) ? [] : ownOffers(state, character)), ...gmOffers(state, character)].filter((each) => !!each);

export function toolsOf(state: CdgState): Offer[] {
  const { combat } = state;
  return [
    offer("gm", "flag", { do: "morale" }),
    { ...offer("gm", "users", { do: "request" }), label: say("request.title") },
    ...contestTools(),
    !!combat && !combat.round && offer("gm", "bolt", { do: "round", after: 0 }, "surprise"),
    !combat?.round && offer("gm", "hourglass-half", { do: "wait" }),
  ].filter((each) => !!each);
}
