import { reportErrors } from "./notifications";

/** The typings lack this method, which dnd5e overrides and Draw Steel calls. */
interface Updating {
  updateMessage(message: ChatMessage.Implementation): Promise<unknown>;
}

/** Foundry gets the first try, so that the message is not posted twice. */
const GRACE_MS = 1000;

/** Posts a message that has just been revealed to this user, if the log does not do so by itself. */
export function postRevealedMessage(id: string): void {
  setTimeout(() => {
    const log = ui.chat;
    const message = game.ready ? game.messages.get(id) : undefined;
    // `updateMessage` posts whatever it is given, even somebody else's whisper.
    if (!log || !message?.visible || log.element?.querySelector(`[data-message-id="${id}"]`)) return;
    reportErrors((log as typeof log & Updating).updateMessage(message));
  }, GRACE_MS);
}

/** The mode that the user has chosen in the chat. The referee sees every roll, so one for oneself is a private one. */
export function chosenSecrecy() {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  const mode = String((game.settings as { get(scope: string, key: string): unknown }).get("core", key));
  if (mode.startsWith("blind")) return "blind";
  return mode.startsWith("gm") || mode.startsWith("self") ? "private" : "public";
}
