import type { ChatMessage } from "../documents/chat-message";
import { el } from "./dom";

const SHOWN_MS = 5000;

/** New messages show here for a while when the chat is out of sight. */
export const popUps = el("ol", { id: "chat-notifications", class: "chat-log" });

const popUpOf = ({ id }: ChatMessage) => popUps.querySelector(`[data-message-id="${id}"]`);

export async function raisePopUp(message: ChatMessage): Promise<void> {
  const element = await message.renderHTML();
  popUps.append(element);
  const fade = () => (element.matches(":hover") ? setTimeout(fade, SHOWN_MS) : element.remove());
  setTimeout(fade, SHOWN_MS);
}

/** In Foundry, such an update has left the pop-up invisible or permanent. */
export function refuseUpdateDuringPopUp(message: ChatMessage): void {
  if (popUpOf(message)) console.error(`The message ${message.id} was updated during its pop-up`);
}

export const dismissPopUp = (message: ChatMessage): void => popUpOf(message)?.remove();
