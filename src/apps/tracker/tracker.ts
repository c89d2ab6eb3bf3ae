import { actorOf, characterIdOf } from "../../models/roster";
import { templatePath } from "../../platform/applications";
import { createEmbedded, deleteEmbedded } from "../../platform/documents";
import { t } from "../../platform/language";
import { askToConfirm, reportErrors } from "../../platform/notifications";
import { previewQueue } from "../../referee/client/preview";
import { beginAction } from "../begin-action";
import { morphWhole } from "../morph";
import { loadPartials } from "../views";
import { RowList } from "./rows";
import { SHORTCUTS } from "./shortcuts";
import { gmButtons, trackerButtons, trackerView } from "./view";

import { setHidden } from "../../referee/client/outside-changes";
import { stateSeenByMe } from "../views";

type Base = foundry.applications.sidebar.tabs.CombatTracker;

async function enlist(combat: Combat.Implementation | null | undefined, who: string): Promise<void> {
  const actor = actorOf(who);
  const into = combat ?? (await Combat.create({ active: true }));
  if (!actor || !into) return;
  const token = actor.token ?? actor.getActiveTokens()[0]?.document;
  const placed = token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden };
  await createEmbedded(into, "Combatant", [{ _id: foundry.utils.randomID(), actorId: actor.id, ...placed }]);
}

/** Draws a row for every slot. It builds them from our own state, and uses none of Foundry's tracker context. */
export class AsaltoTracker extends foundry.applications.sidebar.tabs.CombatTracker {
  static override PARTS = { order: { template: templatePath("apps/tracker"), scrollable: [".rows"] } };

  private readonly rowList = new RowList();

  /** Slots that waiting requests have reserved count as taken, so the turn waits for nobody. */
  private async stateShown() {
    return stateSeenByMe((await previewQueue()).stateFor("", this.viewed?.id ?? ""));
  }

  /** Foundry and modules may ask for one of the core tracker's parts, and ours stands for them all. */
  protected override _configureRenderOptions(...args: Parameters<Base["_configureRenderOptions"]>) {
    Object.assign(args[0], { parts: ["order"] });
    super._configureRenderOptions(...args);
  }

  protected override async _prepareContext(...args: Parameters<Base["_prepareContext"]>) {
    const [context] = await Promise.all([super._prepareContext(...args), loadPartials()]);
    const combat = this.viewed;
    const combatants = new Map(combat?.combatants.map((each) => [characterIdOf(each), each.id ?? undefined]));
    const state = await this.stateShown();
    // There is no element before the first render.
    const list = (this.element as HTMLElement | undefined)?.querySelector(".rows");
    const { rows, ...view } = trackerView(state, (who) => combatants.get(who), this.rowList.seen(list));
    return Object.assign(context, view, { hasRows: rows.length > 0, rows: this.rowList.changed(list, rows) });
  }

  /** Only the rows that changed are touched, so a long list keeps its place and whatever is open in it. */
  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>) {
    const drawn = [...(args[0] as { order: HTMLElement }).order.children];
    if (!args[1].querySelector(".asalto-tracker")) super._replaceHTML(...args);
    for (const fresh of drawn) {
      const shown = args[1].querySelector(`.asalto-tracker > ${fresh.tagName}`);
      if (shown?.matches(".rows")) this.rowList.patch(shown, fresh);
      else if (shown) morphWhole(shown, fresh);
    }
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("click", (event) => {
      const button = (event.target as HTMLElement).closest<HTMLElement>("[data-press]");
      // The second click of a double click would end the next character's turn.
      if (button && event.detail < 2) reportErrors(this.press(button, event));
    });
    const onScroll = ({ target }: Event) => {
      if (target instanceof Element && target.matches(".rows") && this.rowList.follow(target))
        reportErrors(this.render());
    };
    this.element.addEventListener("scroll", onScroll, { capture: true, passive: true });
    new ResizeObserver(() => this.element?.querySelector(".distant") && reportErrors(this.render())).observe(
      this.element,
    );
    this.element.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.name === "enlist") {
        reportErrors(enlist(this.viewed, target.value));
        target.value = "";
      }
    });
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>) {
    await super._onRender(...args);
    const present = this.element.querySelector<HTMLElement>(".slot.present");
    const turn = present ? `${this.viewed?.round}|${present.dataset.who}|${present.dataset.slot}` : "";
    // The list follows the turn, but is not pulled from under somebody who is reading it.
    if (turn !== this.element.dataset.turn) present?.scrollIntoView({ block: "nearest" });
    this.element.dataset.turn = turn;
  }

  private async press(button: HTMLElement, event: Event): Promise<unknown> {
    const { press, index } = button.dataset;
    if (press === "board") return (await import("../board/board")).MoraleBoard.open();
    if (press === "desk") return SHORTCUTS[index ?? ""]?.open();
    const who = button.closest<HTMLElement>("[data-who]")?.dataset.who ?? "";
    const combat = this.viewed;
    const state = await this.stateShown();
    const character = state.find(who);
    if (press === "tool" || press === "offer") {
      const offer = (character ? trackerButtons(state, character) : gmButtons(state))[Number(index)];
      return offer && beginAction(offer.intent, event);
    }
    if (press === "sheet")
      return actorOf(who)?.testUserPermission(game.user, "LIMITED") && actorOf(who)?.sheet?.render(true);
    if (!combat) return undefined;
    const own = combat.combatants.filter((each) => characterIdOf(each) === who);
    const ids = own.map(({ id }) => id ?? "");
    switch (press) {
      case "startCombat":
      case "nextTurn":
      case "nextRound":
      case "previousTurn":
      case "endCombat":
        return combat[press]();
      case "roll":
        return combat.rollInitiative(ids);
      case "hide":
        return setHidden(who, !character?.hidden);
      case "remove":
        return deleteEmbedded(combat, "Combatant", ids);
      default:
        return (await askToConfirm(t("tracker.delete"), [t("tracker.deleteSure")])) && combat.delete();
    }
  }
}
