import type { Data } from "../../common/objects";
import type { ChatMessage } from "../documents/chat-message";
import { track } from "../game/activity";
import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { registeredSettings, writeSetting } from "../game/settings";
import { collections, currentUser, state } from "../game/state";
import { raisePopUp } from "../page/chat-pop-ups";
import { askToConfirm } from "../page/confirm";
import { el, iconButton } from "../page/dom";
import { MessageList } from "../page/message-list";
import { settingControl } from "../page/settings-window";
import type { RenderOptions } from "./options";
import { SidebarTab } from "./sidebar-tab";

const messageClass = () => configOf("ChatMessage").documentClass;

async function clearLog(): Promise<void> {
  if (await askToConfirm("clearChat")) await messageClass().deleteDocuments(collections.messages.map(({ id }) => id));
}

function modeChooser(): HTMLElement {
  const key = state.generation === 13 ? "core.rollMode" : "core.messageMode";
  const setting = registeredSettings.get(key) ?? {};
  const control = settingControl(key, setting);
  control.ariaLabel = t("chat.mode");
  control.addEventListener("change", () => void writeSetting(key, control.value));
  setting.onChange = (mode) => (control.value = String(mode));
  return control;
}

function composer(): HTMLElement {
  const input = el("input", { type: "text", placeholder: t("chat.say"), "aria-label": t("chat.say") });
  const clear = currentUser().isGM && iconButton("broom", t("clearChat.title"), clearLog);
  const form = el("form", { class: "chat-form" }, input, modeChooser(), clear);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    void messageClass()
      .create({ content: el("p", {}, input.value).outerHTML })
      .then(() => (input.value = ""));
  });
  return form;
}

export class ChatLog extends SidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat",
    classes: ["chat-sidebar"],
    window: { title: "PRACTICE.tabs.chat" },
  };

  declare popout: ChatLog | undefined;
  readonly #messages = new MessageList();

  override _renderHTML(): Promise<void> {
    return Promise.resolve();
  }

  override _replaceHTML(_result: unknown, content: HTMLElement, { isFirstRender }: RenderOptions): void {
    if (isFirstRender) content.append(this.#messages.element, this.isPopout ? "" : composer());
  }

  override _onRender(): Promise<void> {
    return this.#messages.render();
  }

  /** Raises a pop-up for a new message, unless the chat is in sight. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    const inSight = this.popout?.rendered || (state.sidebar?.expanded && state.sidebar.tabGroups.primary === "chat");
    if (newMessage && !inSight) void track(raisePopUp(message));
  }

  /** Foundry would post a message that this user may not see, so asking for one is an error. */
  updateMessage(message: ChatMessage): Promise<void> {
    if (!message.visible) throw new Error("updateMessage would show a message that this user may not see");
    return this._follow(message);
  }

  /** Draws one message again, adds it, or takes it away. */
  async _follow(message: ChatMessage, mayAdd = true): Promise<void> {
    await Promise.all([this.#messages.follow(message, mayAdd), this.popout?._follow(message, mayAdd)]);
  }
}
