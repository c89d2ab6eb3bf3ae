import type { SidebarTab } from "../applications/sidebar-tab";
import { t } from "../game/i18n";
import { missing } from "../game/strict";
import { button, el, icon, iconButton } from "./dom";

const ICONS = { chat: "comments", combat: "person-rifle", actors: "user" };
type TabName = keyof typeof ICONS;

/** Shows one tab at a time, or none while it is collapsed. A right click on a tab pops it out. */
export class Sidebar {
  readonly tabGroups: { primary: string } = { primary: "chat" };
  readonly element = el("aside", { id: "sidebar", "aria-label": t("side") });

  constructor(actors: HTMLElement, applications: Partial<Record<TabName, SidebarTab>>) {
    const nav = el("nav", { class: "tabs", "aria-label": t("side") });
    this.element.append(nav);
    for (const tab of Object.keys(ICONS) as TabName[]) {
      const open = () => {
        this.changeTab(tab, "primary");
        this.expand();
      };
      const link = button({ "data-tab": tab }, open, icon(ICONS[tab]), el("span", {}, t(`tabs.${tab}`)));
      link.addEventListener("contextmenu", (event) => {
        event.preventDefault();
        void applications[tab]?.renderPopout();
      });
      nav.append(link);
      // An application replaces the element that has its id.
      this.element.append(
        el("div", { class: "tab", "data-pane": tab }, tab === "actors" ? actors : el("section", { id: tab })),
      );
    }
    nav.append(
      iconButton("caret-right", t("tabs.collapse"), () => this.element.classList.toggle("collapsed"), {
        class: "collapse",
      }),
    );
    this.changeTab("chat", "primary");
  }

  get expanded(): boolean {
    return !this.element.classList.contains("collapsed");
  }

  expand(): void {
    this.element.classList.remove("collapsed");
  }

  changeTab(tab: string, group: string): void {
    if (!(tab in ICONS) || group !== "primary") missing(`the sidebar tab ${group}/${tab}`);
    this.tabGroups.primary = tab;
    for (const link of this.element.querySelectorAll<HTMLElement>(":scope > nav > [data-tab]"))
      link.ariaPressed = String(link.dataset.tab === tab);
    for (const pane of this.element.querySelectorAll<HTMLElement>("[data-pane]"))
      pane.classList.toggle("active", pane.dataset.pane === tab);
  }
}
