import css from "../../../styles/apps/_board.scss?inline";
import { activeRuleset, readState } from "../../models/world";
import { Application, templatePath } from "../../platform/applications";
import { t } from "../../platform/language";
import { reportErrors } from "../../platform/notifications";
import { ignoreRepeats } from "../../platform/repeats";
import { previewState, sendIntent } from "../../referee/client/send";
import type { Board } from "../../rules/core/board";
import type { Intent } from "../../rules/core/intent";
import { plan } from "../../rules/core/resolve";
import type { Id } from "../../rules/core/state";
import { morph } from "../morph";
import { addStyles } from "../styles";
import { loadPartials, localizeForUser, stateSeenByMe } from "../views";
import { soldierAt, watchDragging } from "./dragging";
import { selectableSoldiers, toggleSelection } from "./selection";
import { boardView } from "./view";

addStyles(css);

type Base = InstanceType<typeof Application>;

const WIDTH = { gm: 1100, player: 740 };

/** The chain of command and its morale. The GM rearranges it, and sends checks from it. */
export class MoraleBoard extends Application {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto", "asalto-board"],
    window: { title: "ASALTO.board.title", icon: "fa-solid fa-sitemap", resizable: true },
    position: { left: 16, height: 780 },
  };

  static PARTS = { board: { template: templatePath("apps/board") } };

  private static only?: MoraleBoard;

  static open() {
    if (!this.only?.rendered) this.only = new this({ position: { width: WIDTH[game.user.isGM ? "gm" : "player"] } });
    return this.only.render({ force: true });
  }

  private board?: Board;
  private drawn = "";
  private picked = new Set<Id>();
  /** Whose superior is being chosen. */
  private moving?: Id;
  private refusal = "";

  private read() {
    const state = stateSeenByMe(readState());
    this.board = activeRuleset().board?.(state);
    return this.board ? boardView(state, this.board) : {};
  }

  redrawIfStale(): void {
    if (JSON.stringify(this.read()) !== this.drawn) reportErrors(this.render());
  }

  protected override async _prepareContext() {
    await loadPartials();
    const view = this.read();
    this.drawn = JSON.stringify(view);
    return view;
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>) {
    const root = args[1].querySelector(".board");
    const focused = root?.querySelector<HTMLElement>(":focus");
    const row = focused?.closest(".soldier");
    if (root) morph(root, (args[0] as { board: HTMLElement }).board);
    else super._replaceHTML(...args);
    // A row that moves loses the focus, and a proposal that is taken disappears with it.
    (focused?.isConnected ? focused : row?.querySelector<HTMLElement>("[data-press=move]"))?.focus({
      preventScroll: true,
    });
    const able = this.board ? selectableSoldiers(this.board) : [];
    this.picked = new Set(able.filter((who) => this.picked.has(who)));
    this.showChoices(args[1]);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    watchDragging(this.element, (who, superior) => this.assign(who, superior));
    this.element.addEventListener("click", ({ target, detail }) => {
      const control = (target as Element).closest<HTMLElement>("[data-press]");
      // The second click of a double click would undo a pick, or press what the first has uncovered.
      if (!control || !this.board || (detail > 1 && control instanceof HTMLButtonElement)) return;
      this.refusal = "";
      this.press(this.board, control);
      this.showChoices();
    });
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.moving) return;
      event.stopPropagation();
      this.stopMoving();
    });
  }

  /** What is being chosen changes with every click, so it is shown without drawing the rows again. */
  private showChoices(root: HTMLElement = this.element): void {
    const { picked, moving, refusal } = this;
    root.querySelector(".board")?.classList.toggle("moving", !!moving);
    for (const row of root.querySelectorAll<HTMLElement>(".soldier")) {
      const box = row.querySelector("input");
      if (box) box.checked = picked.has(row.dataset.who ?? "");
      row.classList.toggle("moved", row.dataset.who === moving);
    }
    const texts = {
      count: picked.size ? t("board.picked", { count: picked.size }) : t("board.pickFirst"),
      prompt: moving ? t("board.choose", { who: localizeForUser({ who: moving }) }) : "",
      refusal,
    };
    for (const [name, text] of Object.entries(texts)) root.querySelector(`.${name}`)?.replaceChildren(text);
  }

  private press(board: Board, control: HTMLElement): void {
    const { press, side, group, event } = control.dataset;
    const who = soldierAt(control);
    const kind = board.groups[Number(group)];
    switch (press) {
      case "tick":
        return toggleSelection(this.picked, who ? [who] : []);
      case "pick":
        return toggleSelection(this.picked, selectableSoldiers(board, { side, officer: who }));
      case "clear":
        return this.picked.clear();
      case "move":
        this.moving = this.moving === who ? undefined : who;
        return;
      case "place":
        if (this.moving) this.assign(this.moving, who);
        return;
      case "cancel":
        return this.stopMoving();
      case "succeed":
        return this.send(
          board.sides.flatMap((each) => each.soldiers).find((each) => each.who === who)?.proposal?.intent,
        );
      case "event":
        return this.check(kind?.events.find(({ id }) => id === event)?.intent);
      default: {
        const label = this.element.querySelector<HTMLInputElement>("[name=label]")?.value.trim();
        return this.check(kind && { ...kind.own.intent, ...(label && { label }) });
      }
    }
  }

  private stopMoving(): void {
    this.element.querySelector<HTMLElement>(".moved [data-press=move]")?.focus();
    this.moving = undefined;
    this.refusal = "";
    this.showChoices();
  }

  private assign(who: Id, superior?: Id): void {
    this.send(this.board && { ...this.board.assign, who: [who], ...(superior && { superior }) }, () =>
      this.stopMoving(),
    );
  }

  private check(intent?: Intent): void {
    const who = this.board ? selectableSoldiers(this.board).filter((each) => this.picked.has(each)) : [];
    if (who.length) this.send(intent && { ...intent, who }, () => this.picked.clear());
    else this.refusal = t("board.nobody");
  }

  /** What the rules refuse is explained here, and makes no card. */
  private send(intent?: Intent, accepted?: () => void): void {
    if (!intent) return;
    const work = async () => {
      const planned = plan(activeRuleset(), await previewState(intent), intent);
      this.refusal = "refusal" in planned ? localizeForUser(planned.refusal.reason) : "";
      if (!this.refusal) accepted?.();
      this.showChoices();
      if (!this.refusal) await sendIntent(intent);
    };
    reportErrors(ignoreRepeats(intent, work));
  }
}
