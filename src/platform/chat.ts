import { reporting } from "./notices";

interface Log {
  element?: HTMLElement | null;
  updateMessage(message: object): Promise<unknown>;
}

/** Foundry gets the first try, so that the message is not posted twice. */
const GRACE_MS = 1000;

/** Posts a message that has just been revealed to this user, if the log does not do so by itself. */
export function keepInLog(id: string): void {
  setTimeout(() => {
    const { chat: log } = ui as unknown as { chat?: Log };
    const message = game.ready ? game.messages.get(id) : undefined;
    // `updateMessage` posts whatever it is given, even somebody else's whisper.
    if (!log || !message?.visible || log.element?.querySelector(`[data-message-id="${id}"]`)) return;
    reporting(log.updateMessage(message));
  }, GRACE_MS);
}
