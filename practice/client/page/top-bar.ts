import emblem from "../emblem.svg";
import { sendRequest } from "../game/connection";
import { t } from "../game/i18n";
import { packs } from "../game/packs";
import { collections, currentUser, state } from "../game/state";
import { CompendiumWindow } from "./compendium-window";
import { askToConfirm } from "./confirm";
import { el, icon, iconButton } from "./dom";
import { addressWith, preferenceButtons } from "./preferences";
import { drawOnHooks } from "./redraw";
import { SettingsWindow } from "./settings-window";

async function resetWorld(): Promise<void> {
  if (await askToConfirm("reset")) await sendRequest({ kind: "reset" });
}

export function topBar(): HTMLElement {
  const bar = el("header", { class: "table-bar" });
  const settings = new SettingsWindow();
  const compendium = new CompendiumWindow();
  const draw = () => {
    const me = currentUser();
    const other = collections.users.find((user) => user.isGM !== me.isGM);
    const online = collections.users
      .filter((user) => user.active)
      .map((user) =>
        el("li", { "aria-current": user.isSelf && "true" }, user.isSelf ? t("you", { name: user.name }) : user.name),
      );
    const home = addressWith({ world: null, user: null });
    bar.replaceChildren(
      el("a", { class: "table-brand", href: home }, el("img", { src: emblem, alt: "" }), "Asalto"),
      el("h1", {}, state.world.title),
      el("span", { class: "table-label" }, `${t("title")} · v${state.generation}`),
      el("ul", { class: "table-online", "aria-label": t("online") }, ...online),
      other
        ? el(
            "a",
            { class: "table-quiet", href: addressWith({ user: other.seat }), target: "_blank" },
            icon("arrow-up-right-from-square"),
            t("openSeat", { name: other.name }),
          )
        : "",
      ...preferenceButtons(draw),
      packs.size ? iconButton("book-atlas", t("packs.title"), () => compendium.render({ force: true })) : "",
      iconButton("gear", t("settings.title"), () => settings.render({ force: true })),
      me.isGM ? iconButton("rotate-left", t("reset.title"), resetWorld) : "",
    );
    document.title = `${me.name} · ${state.world.title} · Asalto`;
  };
  drawOnHooks(["userConnected", "updateUser"], draw);
  return bar;
}
