import { button, el } from "./dom";

export interface MenuEntry {
  picture: Node;
  label: string;
  run: () => unknown;
  /** With it, the entry is a checkbox. */
  checked?: boolean;
}

/** Opens a menu beside an element. Elements among the entries are headings and rules. */
export function openMenu(
  label: string,
  anchor: HTMLElement,
  entries: (MenuEntry | HTMLElement)[],
  by?: MouseEvent,
): void {
  // Where a right click's event comes with the button still down, releasing it would dismiss the menu.
  if (by?.buttons)
    return addEventListener("pointerup", () => setTimeout(openMenu, 0, label, anchor, entries), { once: true });
  const menu = el("div", { class: "table-menu", popover: "auto", role: "menu", "aria-label": label });
  const item = ({ picture, label, run, checked }: MenuEntry) => {
    const role =
      checked === undefined ? { role: "menuitem" } : { role: "menuitemcheckbox", "aria-checked": `${checked}` };
    const choose = () => {
      menu.remove();
      return run();
    };
    return button(role, choose, picture, label);
  };
  menu.append(...entries.map((entry) => (entry instanceof HTMLElement ? entry : item(entry))));
  menu.addEventListener("toggle", () => menu.matches(":popover-open") || menu.remove());
  menu.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const items = [...menu.querySelectorAll("button")];
    if (step) items.at((items.indexOf(event.target as HTMLButtonElement) + step) % items.length)?.focus();
  });
  document.body.append(menu);
  menu.showPopover();
  const { right, top } = anchor.getBoundingClientRect();
  menu.style.left = `${Math.min(right + 6, innerWidth - menu.offsetWidth - 8)}px`;
  menu.style.top = `${Math.max(8, Math.min(top, innerHeight - menu.offsetHeight - 8))}px`;
  menu.querySelector("button")?.focus();
}
