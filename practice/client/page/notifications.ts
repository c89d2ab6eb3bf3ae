import type { Data } from "../../common/objects";
import { i18n } from "../game/i18n";
import { el } from "./dom";

const list = el("div", { id: "notifications" });

const notifier =
  (level: string) =>
  (
    message: string,
    { localize, format, permanent }: { localize?: boolean; format?: Data; permanent?: boolean } = {},
  ) => {
    const text = localize || format ? i18n.format(message, format) : message;
    const note = el("p", { class: `notification ${level}`, role: level === "info" ? "status" : "alert" }, text);
    note.addEventListener("click", () => note.remove());
    if (!permanent) setTimeout(() => note.remove(), 6000);
    if (!list.isConnected) document.body.append(list);
    list.append(note);
  };

export const notifications = { info: notifier("info"), warn: notifier("warning"), error: notifier("error") };

const fromHtml =
  (notify: ReturnType<typeof notifier>): typeof notify =>
  (html, options) =>
    notify(new DOMParser().parseFromString(html, "text/html").body.textContent, options);

/** A system's messages are read as HTML, so whatever it fails to escape is lost. */
export const systemNotifications = {
  info: fromHtml(notifications.info),
  warn: fromHtml(notifications.warn),
  error: fromHtml(notifications.error),
};
