import { nameOfActor } from "../../models/roster";
import type { Dragged } from "./dragged";

/** Puts a macro for the action in a slot of the hotbar. Its text holds ids and keys as JSON, and never a name. */
export async function assignMacro({ actor, intent, name, img }: Dragged, slot: number): Promise<void> {
  const command = `game.asalto.begin(${JSON.stringify(intent)}, event);`;
  // Only the user's own: another's could be rewritten later, and would then run with this user's rights.
  const macro =
    game.macros.find((each) => each.isAuthor && each.command === command) ??
    (await Macro.create({ name: `${name} (${nameOfActor(actor)})`, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
