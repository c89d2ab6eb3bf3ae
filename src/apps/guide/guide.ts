import css from "../../../styles/apps/_guide.scss?inline";
import { templatePath } from "../../platform/applications";
import { t } from "../../platform/language";
import { reportErrors } from "../../platform/notifications";
import { chatIndex } from "../../referee/shared/chat-index";
import { morph } from "../morph";
import { addStyles } from "../styles";
import { positionGuide } from "./position";
import { GuideProgress, isPending } from "./progress";
import { nextStep, type GuideStep } from "./steps";

addStyles(css);

/** Windows, folds and targets announce themselves in different ways or not at all, so the guide just looks. */
const LOOK_EVERY_MS = 250;
const BEFORE_ATTACK = ["target", "sheet", "shoot", "nextRound", "awaitTurn"];

let open: Panel | undefined;

class Panel {
  private readonly element = Object.assign(document.createElement("aside"), { className: "asalto asalto-guide" });
  /** A rule outlines the control, since a class on it would be lost whenever it is redrawn. */
  private readonly outline = document.createElement("style");
  private readonly progress = new GuideProgress();
  private readonly timer = setInterval(() => reportErrors(this.update()), LOOK_EVERY_MS);
  private drawn = "";

  constructor(private offering: boolean) {
    this.element.setAttribute("aria-label", t("guide.title"));
    this.element.addEventListener("click", ({ target }) => {
      const press = (target as HTMLElement).closest<HTMLElement>("[data-press]")?.dataset.press;
      if (press) reportErrors(this.press(press));
    });
    document.head.append(this.outline);
    document.body.prepend(this.element);
  }

  close(): void {
    clearInterval(this.timer);
    this.element.remove();
    this.outline.remove();
  }

  async update(): Promise<void> {
    try {
      this.progress.update();
      // Whoever attacks without answering the offer needs no guide.
      if (this.offering && this.progress.woundingAttack) return await this.press("close");
      await this.draw(this.offering ? { id: "offer" } : nextStep(this.progress));
      positionGuide(this.element);
    } catch (error) {
      // Left open, it would report the same fault four times a second.
      this.close();
      throw error;
    }
  }

  private async draw({ id, params, control }: GuideStep): Promise<void> {
    const last = this.progress.ownAttacks.at(-1);
    const view = {
      id,
      text: t(`guide.step.${id}`, params),
      missed: BEFORE_ATTACK.includes(id) && !!last && !isPending(last),
      offering: this.offering,
    };
    this.outline.textContent = control
      ? `${control} { outline: 3px dashed var(--asalto-warn) !important; outline-offset: 1px; }`
      : "";
    const wanted = JSON.stringify(view);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    const fresh = document.createElement("div");
    fresh.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath("apps/guide"), view);
    if (wanted === this.drawn) morph(this.element, fresh);
  }

  private async press(press: string): Promise<void> {
    const offered = new Set(game.settings.get("asalto", "guideOffered")).add(game.user.id);
    this.offering = false;
    if (press === "start") await this.update();
    else this.close();
    await game.settings.set("asalto", "guideOffered", [...offered]);
  }
}

/** Starts the guide afresh, or first asks whether it is wanted. */
export function show({ offering = false } = {}): Promise<void> {
  open?.close();
  open = new Panel(offering);
  return open.update();
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    /** The users of this browser who have answered the offer. */
    "asalto.guideOffered": string[];
  }
}

export const openGuide = async (): Promise<unknown> => show();

/** Call at `ready`, once the ledger is open. */
export function inviteToGuide(): void {
  game.settings.register("asalto", "guideOffered", { scope: "client", config: false, type: Array, default: [] });
  if (chatIndex.posted.length || game.settings.get("asalto", "guideOffered").includes(game.user.id)) return;
  reportErrors(show({ offering: true }));
}
