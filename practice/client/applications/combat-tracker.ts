import type { Data } from "../../common/objects";
import type { Combat } from "../documents/combat";
import { viewedCombat } from "../game/state";
import { missing } from "../game/strict";
import { ApplicationV2 } from "./application";
import { HandlebarsApplicationMixin } from "./handlebars-mixin";

/** Has no parts and no context of its own: the system's subclass brings both. */
export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "combat-sidebar", "active"],
    window: { frame: false },
  };

  /** The table never pops its tracker out. */
  popout: CombatTracker | undefined;

  get viewed(): Combat | null {
    return viewedCombat();
  }

  /** Foundry's tracker has actions of its own, so a name that the subclass lacks could do anything there. */
  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    missing(`the tracker action ${target.dataset.action}`);
  }
}
