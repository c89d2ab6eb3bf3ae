import { reportErrors } from "../platform/notifications";
import { AsaltoWindow } from "./application";

const BURST_MS = 50;

/** A window that renders again whenever the chat log changes. Its hooks are never removed, so make only one of each. */
export abstract class LogWindow extends AsaltoWindow {
  #timer?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    const onMessage = () => {
      clearTimeout(this.#timer);
      if (this.rendered) this.#timer = setTimeout(() => reportErrors(this.render()), BURST_MS);
    };
    Hooks.on("createChatMessage", onMessage);
    Hooks.on("updateChatMessage", onMessage);
    Hooks.on("deleteChatMessage", onMessage);
  }
}
