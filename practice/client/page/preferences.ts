import { i18n, t } from "../game/i18n";
import { button, iconButton } from "./dom";

/** This page's address with some parameters changed; null removes one. */
export function addressWith(changes: Record<string, string | null>): string {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  return address.href;
}

function isDark(): boolean {
  const theme = new URLSearchParams(location.search).get("theme");
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

export function applyTheme(): void {
  document.body.classList.toggle("theme-dark", isDark());
  document.body.classList.toggle("theme-light", !isDark());
}

/** `onTheme` lets the page refresh its links, which carry the theme. */
export function preferenceButtons(onTheme: () => void): HTMLElement[] {
  const lang = i18n.lang === "es" ? "en" : "es";
  const switchTheme = () => {
    history.replaceState(null, "", addressWith({ theme: isDark() ? "light" : "dark" }));
    applyTheme();
    onTheme();
  };
  return [
    button({ class: "table-quiet", lang }, () => location.assign(addressWith({ lang })), t("otherLanguage")),
    iconButton("circle-half-stroke", t("theme"), switchTheme),
  ];
}
