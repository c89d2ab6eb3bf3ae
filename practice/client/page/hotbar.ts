import { track } from "../game/activity";
import { Hooks } from "../game/hooks";
import { t } from "../game/i18n";
import { collections, currentUser } from "../game/state";
import { button, dragData, el } from "./dom";
import { documentHooks, drawOnHooks } from "./redraw";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function slotElement(bar: HTMLElement, slot: number): HTMLElement {
  const user = currentUser();
  const macro = collections.macros.get(user.hotbar[slot]);
  const element = el("li", { "data-slot": slot, "data-tooltip-text": macro ? macro.name : t("hotbar.empty") });
  if (macro) {
    const image = el("img", { src: macro.img, alt: "", draggable: "false" });
    const run = button({}, () => track(macro.execute()), image, el("span", {}, macro.name));
    const clear = () => void user.assignHotbarMacro(null, slot);
    run.oncontextmenu = (event) => (event.preventDefault(), clear());
    run.addEventListener("keydown", ({ key }) => key === "Delete" && clear());
    element.append(run);
  }
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    event.preventDefault();
    Hooks.call("hotbarDrop", { element: bar }, dragData(event), slot);
  };
  return element;
}

export function hotbar(): HTMLElement {
  const bar = el("ol", { id: "hotbar", "aria-label": t("hotbar.title") });
  const draw = () => bar.replaceChildren(...SLOTS.map((slot) => slotElement(bar, slot)));
  drawOnHooks([...documentHooks("Macro"), "updateUser"], draw);
  return bar;
}
