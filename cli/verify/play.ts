import type { Locator } from "playwright-core";
import type { Cast, Props } from "../../src/diagnostics/verify/contract";
import type { Results } from "./results";
import type { Seat } from "./seat";
import { failWith, waitUntil } from "./waiting";

/** Less than a full revolver, so that it differs from what the compendium has. */
const TYPED_AMMO = 4;
const ANSWERS = "[data-action=asaltoAnswer], [data-action=asaltoRollDice]";
/** A card may be drawn again under the pointer, or be answered by somebody else. */
const ANSWER_MS = 2000;

/** The steps in which a GM and a player play. The dice are real, so each must pass whatever they show. */
export class Play {
  /** The id of the last shot's card. */
  #shot = "";
  #hasMap = false;

  constructor(
    private readonly gm: Seat,
    readonly player: Seat,
    private readonly props: Props,
    private readonly cast: Cast,
    private readonly results: Results,
  ) {}

  /** False if it had to stop. The others can do without the first two steps. */
  async runSteps(): Promise<boolean> {
    const { results } = this;
    await results.step("secrets", () => this.#rollInSecret());
    if (results.interrupted) return false;
    this.#hasMap = await results.step("map", () => waitUntil(() => this.player.call("target", this.props), "noMap"));
    const steps = {
      sheet: () => this.#editSheet(),
      combat: () => this.#startCombat(),
      shot: () => this.#shootWithGM(),
      undo: () => this.#undo(),
      away: () => this.#shootWithoutGM(),
    };
    for (const [name, run] of Object.entries(steps)) {
      if (results.interrupted || !(await results.step(name, run))) return false;
      if (name === "combat") await this.#tryFoundrysOwn();
    }
    return true;
  }

  /** Foundry's keys, walls, pop-ups and bars. The later steps need none of them. */
  async #tryFoundrysOwn(): Promise<void> {
    const { gm, player, props, results } = this;
    const press = async (key: string, metres: (moved: number) => boolean, problem: string) => {
      await player.call("closeWindows");
      await waitUntil(() => player.call("select", props), "noMap");
      await player.page.keyboard.press(key);
      await waitUntil(async () => metres(await gm.call("metresMoved", props)), problem);
    };
    const steps = {
      wall: async () => (await gm.call("wallStopsShot", props, this.cast)) || failWith("wall"),
      move: () => press("ArrowDown", (moved) => moved > 0, "notCounted"),
      undoMove: () => press("Control+z", (moved) => !moved, "moveStands"),
      async popUp() {
        await player.call("hideChat");
        const id = await gm.call("duck", props);
        await waitUntil(() => player.page.locator(`#chat-notifications [data-card="${id}"]`).count(), "noPopUp");
      },
      async bars() {
        await player.comeBack();
        await waitUntil(() => player.call("barsAreFull", props), "noBars");
      },
    };
    for (const [name, run] of Object.entries(steps))
      if (!results.interrupted && (this.#hasMap || name === "wall" || name === "popUp")) await results.step(name, run);
  }

  get #seats(): Seat[] {
    return [this.gm, this.player];
  }

  #card({ cards, page }: Seat, id: string, state = ""): Locator {
    return cards.and(page.locator(`[data-card="${id}"]${state}`));
  }

  async #showChats(): Promise<void> {
    for (const seat of this.#seats) await seat.showChat();
  }

  async #bothSeeAmmo(count: number, problem: string): Promise<void> {
    for (const seat of this.#seats) {
      await waitUntil(async () => (await seat.call("ammo", this.props, this.cast.weapon)) === count, problem);
    }
  }

  async #rollInSecret(): Promise<void> {
    const { gm, player } = this;
    await this.#showChats();
    const secrets = [
      await gm.call("rollInMode", this.cast.target, "gm"),
      await player.call("rollInMode", `Actor.${this.props.shooter}`, "blind"),
    ];
    const dice = (seat: Seat, id: string) => this.#card(seat, id).locator(".face, .total").count();
    for (const id of secrets) await waitUntil(() => dice(gm, id), "noCard");
    await waitUntil(() => this.#card(player, secrets.at(-1) ?? "", ".done").count(), "noCard");
    for (const id of secrets) if (await dice(player, id)) failWith("secret");
    await this.results.screenshot(player);
  }

  /** Opens the player's sheet, and gives the weapon's row. */
  async #openSheet(): Promise<Locator> {
    await this.player.call("closeWindows");
    await this.player.call("openSheet", this.props);
    const row = this.player.page.locator(`.asalto-sheet .item-row[data-item-id="${this.cast.weapon}"]`);
    await waitUntil(() => row.isVisible(), "noWeapon");
    return row;
  }

  async #editSheet(): Promise<void> {
    const field = (await this.#openSheet()).locator("input");
    await field.fill(String(TYPED_AMMO));
    await field.press("Tab");
    await this.#bothSeeAmmo(TYPED_AMMO, "notSaved");
    await this.#openSheet();
    await waitUntil(async () => (await field.inputValue()) === String(TYPED_AMMO), "notSaved");
    await this.results.screenshot(this.player);
  }

  async #startCombat(): Promise<void> {
    if (!(await this.gm.call("startCombat", this.props))) failWith("noTurn");
    for (const { page } of this.#seats) {
      await waitUntil(() => page.locator(".asalto-tracker .slot.present").count(), "noTracker");
    }
  }

  /** Clicks the weapon and then Roll, and waits for the card. */
  async #shoot(): Promise<void> {
    const { player, cast } = this;
    const attacks = player.cards.and(player.page.locator("[data-do=attack]"));
    const earlier = await attacks.count();
    if (this.#hasMap) await player.call("target", this.props);
    await (await this.#openSheet()).locator("[data-button=attack]").first().click();
    const dialog = player.page.locator(".asalto-dialog");
    const distance = dialog.locator("input[data-field^='range:']");
    if (!this.#hasMap) {
      await dialog.locator("select[data-field^='at:']").selectOption(cast.target);
      await distance.fill(String(cast.metres));
      await distance.press("Tab");
    }
    if (Number(await distance.inputValue()) !== cast.metres) failWith("distance");
    await this.results.screenshot(player);
    await dialog.locator("button.primary").click();
    await dialog.waitFor({ state: "detached" });
    await player.showChat();
    await waitUntil(async () => (await attacks.count()) > earlier, "noCard");
    this.#shot = (await attacks.last().getAttribute("data-card")) ?? "";
  }

  /** Answers the card's questions, the player first, until it is done. It must then have been applied once. */
  async #finishShot(): Promise<void> {
    await this.#showChats();
    const isDone = async (seat: Seat) => (await this.#card(seat, this.#shot, ".done:not(.provisional)").count()) > 0;
    const answers = [this.player, this.gm].map((seat) => this.#card(seat, this.#shot).locator(ANSWERS).last());
    await waitUntil(async () => {
      for (const answer of answers) {
        if (await answer.isVisible())
          return answer.click({ timeout: ANSWER_MS }).then(
            () => false,
            () => false,
          );
      }
      return (await isDone(this.gm)) && isDone(this.player);
    }, "unfinished");
    for (const seat of this.#seats) {
      await waitUntil(async () => !(await seat.call("requests")).length, "lingers");
      await waitUntil(async () => (await this.#card(seat, this.#shot).count()) === 1, "twice");
    }
    await this.#bothSeeAmmo(TYPED_AMMO - 1, "ammo");
  }

  async #shootWithGM(): Promise<void> {
    await this.#shoot();
    await this.#finishShot();
    await this.results.screenshot(this.player, this.gm);
  }

  async #undo(): Promise<void> {
    await this.#card(this.gm, this.#shot).locator("[data-action=asaltoUndo]").click();
    await waitUntil(() => this.#card(this.player, this.#shot, ".undone").count(), "notUndone");
    await this.#bothSeeAmmo(TYPED_AMMO, "notUndone");
  }

  async #shootWithoutGM(): Promise<void> {
    const { gm, player } = this;
    await gm.leave();
    await waitUntil(
      async () => !(await player.call("survey")).users.some((user) => user.isOnlineElsewhere),
      "stillOnline",
    );
    await this.#shoot();
    await waitUntil(() => this.#card(player, this.#shot, ".provisional").count(), "notProvisional");
    await this.results.screenshot(player);
    await gm.comeBack();
    await waitUntil(async () => !(await gm.call("requests")).length, "lingers");
    await this.#finishShot();
  }
}
