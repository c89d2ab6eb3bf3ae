import { watchMapClicks } from "../../platform/canvas";
import { chosenSecrecy } from "../../platform/chat";
import { closest, hasTag } from "../../platform/dom";
import { t } from "../../platform/language";
import { targetedActors } from "../../platform/map";
import { showErrors } from "../../platform/notifications";
import { postRequest } from "../../referee/client/send";
import { battleIn } from "../../referee/shared/squad";
import { FREE_OPTION } from "../../rules/engine/answers";
import { type Intent, targetOf } from "../../rules/engine/intent";
import { actionOf } from "../../rules/engine/resolve";
import type { Place, Point } from "../../rules/map/geometry";
import { aimedAt, keyOfAction, ORDER_KINDS, type SquadOrder } from "../../rules/shared/squads/order";
import type { Id } from "../../rules/state/state";
import { AsaltoWindow, type ChangeFormArgs, clickActions, patchedPart, type RenderArgs } from "../application";
import { ActionDialog } from "../dialog/action-dialog";
import { previewPaths } from "../map-areas";
import { localizeForUser } from "../views";
import { type Group, groupsIn, usualGroup } from "./groups";
import { actionsFor, draftOrder, type Edit, type Edits, keyOfSlot, OWN_ORDERS, rowsView, targetsFor } from "./preview";
import { applySetting, settingsView } from "./settings";

/** The group and the order that were chosen last, which the window opens with. */
const last: { group?: string; kind: SquadOrder["kind"] } = { kind: "atWill" };

const WIDTH = 640;

/** Where the GM picks NPCs, gives them one order, and previews it. */
export class SquadWindow extends AsaltoWindow {
  static override DEFAULT_OPTIONS = {
    id: "asalto-squad",
    tag: "form",
    classes: ["asalto-squad-window"],
    window: { title: "ASALTO.squad.title", icon: "fa-solid fa-people-group" },
    position: { width: WIDTH },
    actions: clickActions<SquadWindow>({
      pickGroup(_event, { dataset }) {
        this.pickGroup(dataset.value);
      },
      pickKind(_event, { dataset }) {
        last.kind = ORDER_KINDS.find((kind) => kind === dataset.value) ?? last.kind;
        this.edits.clear();
        return this.render();
      },
      editLine(_event, target) {
        const { key, intent } = this.lineAt(target);
        return intent && ActionDialog.open(intent, (edited) => this.edit(key, edited));
      },
      giveOrder() {
        return this.giveOrder();
      },
    }),
  };

  static PARTS = { squad: patchedPart("apps/squad") };

  /** Made when the window opens, so that however often the order is given it is one request. */
  private readonly requestId = foundry.utils.randomID();
  private readonly edits: Edits = new Map();
  private picked?: Group;
  private at = targetedActors()[0];
  /** Where an advance goes, once the GM has clicked on the map. */
  private point?: Point;
  private stopPicking?: () => void;
  /** What the window shows, which is what the order will be. */
  private shown?: ReturnType<typeof draftOrder>;

  private constructor(private readonly combat: string) {
    // It keeps to the right, and leaves the paths in sight.
    super({ position: { left: Math.max(0, innerWidth - WIDTH - 8) } });
  }

  static async open(combat = game.combat?.id ?? ""): Promise<void> {
    await foundry.applications.instances.get("asalto-squad")?.close({ animate: false });
    await new SquadWindow(combat).render({ force: true });
  }

  renderIfStale(): void {
    void this.render();
  }

  private pickGroup(id: string | undefined): void {
    this.picked = groupsIn(battleIn(this.combat)).find((group) => group.id === id) ?? this.picked;
    last.group = id;
    void this.render();
  }

  /** Takes clicks on the map of a place, or stops taking them. */
  private pickPoint(near?: Place): void {
    this.stopPicking?.();
    this.stopPicking =
      near &&
      watchMapClicks(near, (point) => {
        this.point = point;
        void this.render();
      });
  }

  protected override _onClose(...args: Parameters<AsaltoWindow["_onClose"]>) {
    super._onClose(...args);
    this.pickPoint();
    previewPaths([]);
  }

  protected override _prepareContext() {
    const battle = battleIn(this.combat);
    const groups = groupsIn(battle, this.picked);
    const picked = (this.picked ??= usualGroup(groups, last.group));
    const group = groups.find(({ id }) => id === picked?.id);
    const [round, { kind }] = [battle.state.combat?.round?.number, last];
    const point = kind === "advance" ? this.point : undefined;
    const targets = [
      ...(point ? [{ value: "", label: t("dialog.point.picked") }] : []),
      ...(kind === "concentrate" || kind === "advance" ? targetsFor(battle, group?.members ?? []) : []),
    ];
    const at = point ? undefined : (targets.find(({ value }) => value === this.at) ?? targets[0])?.value;
    this.shown = group && round ? draftOrder(battle, group, { kind, round, at, point }, this.edits) : undefined;
    previewPaths(this.shown?.preview.flatMap(({ path }) => (path.length ? [path] : [])) ?? []);
    this.pickPoint(kind === "advance" ? battle.state.find(group?.members[0] ?? "")?.position : undefined);
    const [officers, others] = [true, false].map((wanted) =>
      groups
        .filter(({ id }) => id.startsWith("officer:") === wanted)
        .map(({ id, label, members }) => ({ id, label, count: members.length, chosen: id === group?.id })),
    );
    const idle = round ? (group?.members.filter((who) => !group.turns.some((turn) => turn.who === who)) ?? []) : [];
    const count = this.shown?.order.lines.length ?? 0;
    return Promise.resolve({
      groups: others,
      officers,
      officer: officers?.find(({ chosen }) => chosen)?.id ?? "",
      started: !!round && !!group,
      problem: !group ? t("squad.nobody") : !round && t("squad.notStarted"),
      kinds: ORDER_KINDS.map((id) => ({ id, label: t(`squad.order.${id}.label`), chosen: id === kind })),
      hint: t(kind === "defend" ? `${battle.ruleset.id}.squadDefends` : `squad.order.${kind}.hint`),
      at,
      targets,
      rows: group && this.shown && rowsView(battle, group, this.shown.preview),
      idle: idle.length > 0 && t("squad.idle", { who: localizeForUser({ list: idle.map((who) => ({ who })) }) }),
      settings: group && settingsView(battle, group.members),
      give: t("squad.give", { count }),
      canGive: count > 0,
    } as object);
  }

  protected override async _onRender(...args: RenderArgs) {
    await super._onRender(...args);
    for (const control of this.element.querySelectorAll<HTMLInputElement>(".squad [data-shown]")) {
      if (control.type === "checkbox") control.checked = control.dataset.shown === "true";
      else if (control.type !== "text" || !control.matches(":focus")) control.value = control.dataset.shown ?? "";
    }
    if (args[1].isFirstRender) this.element.querySelector<HTMLElement>("button.primary")?.focus();
  }

  /** The line that a control is in, and its intent without what the order fills in. */
  private lineAt(control: HTMLElement) {
    const { key = "", who = "" } = closest(control, "[data-who]")?.dataset ?? {};
    const shown = this.shown?.preview.find(({ line }) => keyOfSlot({ who: line.who, value: line.slot }) === key);
    if (!shown) return { key, who };
    const { slot, modifiers, ...intent } = shown.intent;
    return { key, who, intent };
  }

  private edit(key: string, edit: Edit): void {
    this.edits.set(key, edit);
    if (this.rendered) void this.render();
  }

  private changeLine(control: HTMLSelectElement): void {
    const { key, who, intent } = this.lineAt(control);
    const battle = battleIn(this.combat);
    const aimed = (at: Id | undefined, given: Intent) => (at ? aimedAt(battle, given, at) : given);
    if (control.name === "target" && intent) return this.edit(key, aimed(control.value, intent));
    const kind = OWN_ORDERS.find((each) => each === control.value);
    if (kind) return this.edit(key, kind);
    const chosen = actionsFor(battle, who).find((action) => keyOfAction(action.intent) === control.value)?.intent;
    const at = targetOf(intent ?? {}) ?? targetsFor(battle, [who])[0]?.value;
    const fields = chosen && actionOf(battle.ruleset, chosen.do).form?.(battle.state, chosen);
    const needsTarget = chosen?.do === "aim" || (!chosen?.at && fields?.some((field) => field && field.name === "at"));
    this.edit(key, chosen && needsTarget ? aimed(at, chosen) : (chosen ?? null));
  }

  protected override _onChangeForm(...[, { target }]: ChangeFormArgs) {
    if (!hasTag(target, "select") && !hasTag(target, "input")) return;
    const { name, value } = target;
    if (name === "officer") this.pickGroup(value);
    else if (name === "at") {
      this.at = value;
      if (value) this.point = undefined;
      void this.render();
    } else if (hasTag(target, "select") && closest(target, "[data-who]")) this.changeLine(target);
    else {
      const given = hasTag(target, "input") && target.type === "checkbox" ? (target.checked ? FREE_OPTION : "") : value;
      showErrors(applySetting(this.picked?.members ?? [], name, given).finally(() => this.rendered && this.render()));
    }
  }

  private async giveOrder(): Promise<void> {
    const order = this.shown?.order;
    if (!order?.lines.length) return;
    showErrors(postRequest({ kind: "order", combat: this.combat, order, secrecy: chosenSecrecy() }, this.requestId));
    await this.close();
  }
}
