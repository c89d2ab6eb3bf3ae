import { NotifyingChatLog } from "../platform/chat";
import { mayPopUp } from "./card/pop-ups";

/** Foundry's chat log, which asks before it raises a pop-up. */
export class AsaltoChatLog extends NotifyingChatLog {
  override notify(message: ChatMessage.Implementation, options?: object): void {
    if (mayPopUp(message)) super.notify(message, options);
  }
}
