import type { Intent } from "../core/intent";
import type { ActionButton } from "../core/ruleset";
import { marksOf } from "../core/state";
import { i18n } from "../core/text";
import { unspentSlots } from "../core/turn-order";
import type { CdgCharacter } from "./character";
import { contestOffers, contestTools } from "./contests";
import { cdgIntent, type CdgState } from "./game";
import { weaponOffers } from "./shooting/offers";
import { statusesOf } from "./statuses";
import { isDead, isDown } from "./vitals";
import { SEVERITIES } from "./wounds/marks";
import { describeWound } from "./wounds/statuses";

const offer = (group: string, icon: string, intent: Intent, name: string = intent.do): ActionButton => ({
  group,
  icon,
  intent,
  label: i18n(`cdg.action.${name}`),
});

function ownOffers(state: CdgState, character: CdgCharacter): (ActionButton | false)[] {
  const by = character.id;
  return [
    ...weaponOffers(character),
    offer("actions", "dice", cdgIntent({ do: "check", by })),
    offer("actions", "bullseye", cdgIntent({ do: "aim", by })),
    offer("actions", "kit-medical", cdgIntent({ do: "firstAid", by })),
    unspentSlots(state, by).length > 0 &&
      offer("actions", "forward-step", cdgIntent({ do: "pass", by, advance: true })),
    ...contestOffers(state, character),
    offer("gm", "flag", cdgIntent({ do: "morale", who: [by] })),
  ];
}

/** The GM's. Without a map there is no token icon to toggle, so each status has a button. */
function gmOffers(state: CdgState, character: CdgCharacter): ActionButton[] {
  const at = character.id;
  const statuses = new Set(statusesOf(state, character).map(({ id }) => id));
  for (const severity of SEVERITIES) statuses.delete(severity);
  const harm = [
    offer("gm", "heart-crack", cdgIntent({ do: "hurt", at })),
    offer("gm", "person-falling", cdgIntent({ do: "fall", at })),
  ];
  const cures = marksOf(character, "wound").map((wound) => ({
    ...offer("gm", "bandage", cdgIntent({ do: "heal", at, wound: wound.id })),
    label: i18n("cdg.action.on", { action: i18n("cdg.action.heal"), who: describeWound(state, character, wound) }),
  }));
  const removals = [...statuses].map((status) => ({
    ...offer("gm", "xmark", cdgIntent({ do: "status", by: at, status, active: false, force: true })),
    label: i18n("cdg.action.endStatus", { status: i18n(`cdg.status.${status}`) }),
  }));
  return isDead(character) ? removals : [...harm, ...cures, ...removals];
}

export const buttonsOf = (state: CdgState, character: CdgCharacter): ActionButton[] =>
  [...(isDown(character) ? [] : ownOffers(state, character)), ...gmOffers(state, character)].filter((each) => !!each);

export function gmButtonsOf(state: CdgState): ActionButton[] {
  const { combat } = state;
  return [
    offer("gm", "flag", cdgIntent({ do: "morale" })),
    { ...offer("gm", "users", cdgIntent({ do: "request" })), label: i18n("request.title") },
    ...contestTools(),
    !!combat && !combat.round && offer("gm", "bolt", cdgIntent({ do: "round", after: 0 }), "surprise"),
    !combat?.round && offer("gm", "hourglass-half", cdgIntent({ do: "wait" })),
  ].filter((each) => !!each);
}
