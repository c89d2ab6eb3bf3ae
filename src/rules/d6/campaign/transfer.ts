import { transfersFor } from "../../shared/campaign/transfer";
import type { D6Character } from "../character";
import { isHelpless } from "../defence/defence";
import { canAct } from "../wounds/wounds";
import { inNewHands } from "../grappling/things";
import type { D6Settings } from "../settings";
import { requireCanAct } from "../turns/acting";

export const transfers = transfersFor<D6Character, D6Settings>({
  isLoose: ({ type }) => type !== "d6Skill" && type !== "trait",
  isHelpless: (state, character) => isHelpless(state, character) || !canAct(state, character),
  requireAble: requireCanAct,
  handedOver(item, from, to) {
    if (item.type === "d6Armour") return { ...item, worn: false };
    return item.type === "d6Weapon" ? inNewHands(item, from, to) : item;
  },
});
