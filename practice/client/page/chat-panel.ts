import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { registeredSettings, writeSetting } from "../game/settings";
import { collections, currentUser, state } from "../game/state";
import type { ChatLog } from "./chat-log";
import { askToConfirm } from "./confirm";
import { el, iconButton } from "./dom";
import { settingControl } from "./settings-window";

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
  const form = el("form", { class: "chat-form" }, input, modeChooser());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!input.value.trim()) return;
    void messageClass()
      .create({ content: el("p", {}, input.value).outerHTML })
      .then(() => (input.value = ""));
  });
  return form;
}

export function chatPanel(log: ChatLog): HTMLElement {
  const heading = el(
    "div",
    { class: "table-heading" },
    el("h2", { class: "table-label" }, t("chat.title")),
    currentUser().isGM && iconButton("broom", t("clearChat.title"), clearLog),
  );
  return el(
    "aside",
    { id: "chat", class: "table-chat", "aria-label": t("chat.title") },
    heading,
    log.element,
    composer(),
  );
}
