export type SidebarTab = "chat" | "combat" | "actors";

/** Brings a tab of Foundry's sidebar into sight. */
export function showTab(tab: SidebarTab): void {
  ui.sidebar?.changeTab(tab, "primary");
  if (!ui.sidebar?.expanded) ui.sidebar?.expand();
}
