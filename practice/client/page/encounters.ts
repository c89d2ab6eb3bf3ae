import { updateDocuments } from "../documents/writes";
import { configOf } from "../game/config";
import { t } from "../game/i18n";
import { collections, viewedCombat } from "../game/state";
import { button, el, iconButton, oneAtATime } from "./dom";
import { documentHooks, drawOnHooks } from "./redraw";

/** One write, so that no client sees two active encounters. */
function activate(id: string): Promise<unknown> {
  const changing = collections.combats.filter((combat) => combat.active !== (combat.id === id));
  return updateDocuments(
    "Combat",
    changing.map((combat) => ({ _id: combat.id, active: combat.id === id })),
  );
}

async function createEncounter(): Promise<void> {
  const combat = await configOf("Combat").documentClass.create({});
  if (combat) await activate(combat.id);
}

function encounterButton(id: string, index: number): HTMLElement {
  const number = index + 1;
  const label = t("encounters.numbered", { number });
  return button({ "aria-label": label, "data-tooltip-text": label }, () => activate(id), String(number));
}

/** The GM's row of encounters, above the system's tracker. */
export function encounterBar(): HTMLElement {
  const list = el("div", { class: "encounter-list", role: "group", "aria-label": t("encounters.title") });
  let shown: string | undefined;
  drawOnHooks(documentHooks("Combat"), () => {
    const ids = collections.combats.map(({ id }) => id);
    // The buttons outlive a switch, and so keep the focus.
    if (String(ids) !== shown) list.replaceChildren(...ids.map(encounterButton));
    shown = String(ids);
    [...list.children].forEach((each, index) => {
      const pressed = String(ids[index] === viewedCombat()?.id);
      if (each.ariaPressed !== pressed) each.ariaPressed = pressed;
    });
  });
  return el(
    "div",
    { id: "encounters", class: "table-heading table-encounters" },
    el("h2", { class: "table-label" }, t("encounters.title")),
    list,
    iconButton("plus", t("encounters.create"), oneAtATime(createEncounter)),
  );
}
