import { findEverywhere } from "./dom";
import { showErrors } from "./notifications";

const { ChatLog } = foundry.applications.sidebar.tabs;

/** The typings lack these methods, which Draw Steel calls. */
declare class FullChatLog extends ChatLog {
  notify(message: ChatMessage.Implementation, options?: object): void;
  updateMessage(message: ChatMessage.Implementation): Promise<unknown>;
}

export const NotifyingChatLog = ChatLog as typeof FullChatLog;

const chatLog = () => ui.chat as FullChatLog | undefined;

/** Takes away a message's pop-up, and says whether it had one. */
export function closeChatPopUp(id: string): boolean {
  const popUps = findEverywhere(`#chat-notifications [data-message-id="${id}"]`);
  for (const popUp of popUps) popUp.remove();
  return popUps.length > 0;
}

/** Foundry shows a pop-up or a pip, and only if the chat is out of sight. */
export function raiseChatPopUp(message: ChatMessage.Implementation): void {
  closeChatPopUp(message.id ?? "");
  const log = chatLog();
  log?.notify(message, { newMessage: true, existing: log.element?.querySelector(`[data-message-id="${message.id}"]`) });
}

/** Foundry gets the first try, so that the message is not posted twice. */
const GRACE_MS = 1000;

/** Posts a message that has just been revealed to this user, if the log does not do so by itself. */
export function postRevealedMessage(id: string): void {
  setTimeout(() => {
    const log = chatLog();
    const message = game.ready ? game.messages.get(id) : undefined;
    // `updateMessage` posts whatever it is given, even somebody else's whisper.
    if (!log || !message?.visible || log.element?.querySelector(`[data-message-id="${id}"]`)) return;
    showErrors(log.updateMessage(message));
  }, GRACE_MS);
}

/** The mode that the user has chosen in the chat. The referee sees every roll, so one for oneself is a private one. */
export function chosenSecrecy() {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const mode = String((game.settings as { get(scope: string, key: string): unknown }).get("core", key));
  if (mode.startsWith("blind")) return "blind";
  return mode.startsWith("gm") || mode.startsWith("self") ? "private" : "public";
}
