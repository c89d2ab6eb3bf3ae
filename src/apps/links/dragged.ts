import { actorAt } from "../../platform/documents";
import { localize } from "../../platform/language";
import { itemOf } from "../../platform/sheet-types";
import type { Intent } from "../../rules/core/intent";
import { newIntent } from "../../rules/core/intent";
import { nameOfItem } from "../../rules/core/items";

/** The type of an attribute's drag data. A weapon or a skill travels as any item does. */
export const ATTRIBUTE_DRAG = "asalto.attribute";

export interface Dragged {
  actor: Actor.Implementation;
  intent: Intent;
  name: string;
  img: string | null;
}

/** The action that a drag from a sheet stands for, if it stands for any. */
export function dragged(data: Partial<Record<"type" | "uuid" | "skill" | "name", string>>): Dragged | undefined {
  const [by = "", id = ""] = String(data.uuid).split(".Item.");
  const actor = actorAt(by);
  if (!actor || actor.pack) return undefined;
  if (data.type === ATTRIBUTE_DRAG) {
    return { actor, intent: newIntent({ do: "check", by, skill: data.skill }), name: data.name ?? "", img: actor.img };
  }
  const item = data.type === "Item" && actor.items.get(id);
  if (!item || !/(Skill|Weapon)$/.test(item.type)) return undefined;
  const intent = item.type.endsWith("Skill")
    ? newIntent({ do: "check", by, skill: id })
    : newIntent({ do: "attack", by, with: id });
  return { actor, intent, name: localize(nameOfItem(itemOf(item))), img: item.img };
}
