import type { Data } from "../../common/objects";
import type { Combat } from "../documents/combat";
import type { Combatant } from "../documents/combatant";
import { CONFIG } from "../game/config";
import { t } from "../game/i18n";
import { currentUser, state, viewedCombat } from "../game/state";
import { missing } from "../game/strict";
import { icon } from "../page/dom";
import { ENCOUNTER_ACTIONS, encounterContext } from "../page/encounters";
import { openMenu } from "../page/menu";
import { flashToken, highlightToken } from "../page/token-marks";
import { HandlebarsApplicationMixin } from "./handlebars-mixin";
import type { RenderOptions } from "./options";
import { SidebarTab } from "./sidebar-tab";

type Run = (row: HTMLElement) => unknown;
type ContextEntry =
  { name: string; callback: Run } | { label: string; onClick: (event: Event, row: HTMLElement) => unknown };

const ROW = "li.combatant[data-combatant-id]";
const rowAt = (target: EventTarget | null) => (target as Element).closest<HTMLElement>(ROW);
const combatantAt = (target: EventTarget | null) =>
  viewedCombat()?.combatants.get(rowAt(target)?.dataset.combatantId ?? null);

/** The combatant's token, if this user can see it on the map. */
function tokenAt(target: EventTarget | null) {
  const token = combatantAt(target)?.token?.object;
  return token?.visible ? token : undefined;
}

async function toggleDefeated(combatant: Combatant | undefined): Promise<void> {
  const defeated = !combatant?.isDefeated;
  await combatant?.update({ defeated });
  await combatant?.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "", {
    active: defeated,
    overlay: true,
  });
}

const ROW_ACTIONS: Record<string, (event: MouseEvent, target: HTMLElement) => unknown> = {
  activateCombatant(_event, target) {
    const token = tokenAt(target);
    if (token?.document.isOwner) token.control();
    flashToken(token, "is-panned");
  },
  panToCombatant: (_event, target) => flashToken(tokenAt(target), "is-panned"),
  pingCombatant: (_event, target) => flashToken(tokenAt(target), "is-pinged"),
  toggleDefeated: (_event, target) => toggleDefeated(combatantAt(target)),
};

/** Has Foundry's header, and its controls for rows. The rows themselves are the system's. */
export class CombatTracker extends HandlebarsApplicationMixin(SidebarTab) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    classes: ["combat-sidebar"],
    window: { title: "PRACTICE.tabs.combat" },
    actions: { ...ENCOUNTER_ACTIONS, ...ROW_ACTIONS },
  };

  static PARTS = { header: { template: "templates/sidebar/tabs/combat/header.hbs" } };

  get viewed(): Combat | null {
    return viewedCombat();
  }

  _preparePartContext(partId: string, context: Data): Promise<Data> {
    return Promise.resolve(Object.assign(context, partId === "header" && encounterContext()));
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("pointerover", ({ target }) => highlightToken(tokenAt(target)));
    this.element.addEventListener("pointerleave", () => highlightToken(undefined));
    this.element.addEventListener("contextmenu", (event) => {
      const row = rowAt(event.target);
      if (!row || !currentUser().isGM) return;
      event.preventDefault();
      const entries = this._getEntryContextOptions().map((entry) => ({
        picture: icon("angle-right"),
        label: t("name" in entry ? entry.name : entry.label),
        run: () => ("name" in entry ? entry.callback(row) : entry.onClick(event, row)),
      }));
      openMenu(t("tabs.combat"), row, entries, event);
    });
  }

  _getEntryContextOptions(): ContextEntry[] {
    const entries: Record<string, Run> = {
      Clear: (row) => combatantAt(row)?.update({ initiative: null }),
      Reroll: (row) => this.viewed?.rollInitiative([row.dataset.combatantId ?? ""]),
      Remove: (row) => combatantAt(row)?.delete(),
    };
    return Object.entries(entries).map(([name, run]) =>
      state.generation === 13
        ? { name: `COMBAT.Combatant${name}`, callback: run }
        : { label: `COMBATANT.ACTIONS.${name}`, onClick: (_event, row) => run(row) },
    );
  }

  /** Foundry's tracker has more actions, so a name that is not known here could do anything there. */
  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    missing(`the tracker action ${target.dataset.action}`);
  }
}
