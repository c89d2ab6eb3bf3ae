import { showErrors } from "../../platform/notifications";
import { onOwnRolls } from "../../referee/client/send";
import { drawCard } from "./draw";

/** A player's own dice show at once, over the foot of the chat, until the referee's card has them. */

/** By card. */
const shown = new Map<string, HTMLElement>();

function remove(card: string): void {
  shown.get(card)?.remove();
  shown.delete(card);
}

/** Call at `ready`. */
export function showOwnDice(): void {
  const holder = Object.assign(document.createElement("div"), { className: "asalto-own-dice", role: "status" });
  document.body.append(holder);
  onOwnRolls(({ id, exchange }, dealtWith) => {
    remove(id);
    const place = holder.appendChild(document.createElement("div"));
    shown.set(id, place);
    showErrors(drawCard(id, exchange, "sent").then(({ element }) => place.append(element ?? "")));
    void Promise.allSettled([dealtWith]).then(() => shown.get(id) === place && remove(id));
  });
  Hooks.on("createChatMessage", ({ id }) => remove(id ?? ""));
  Hooks.on("updateChatMessage", ({ id }, { system }) => "answers" in (system ?? {}) && remove(id ?? ""));
}
