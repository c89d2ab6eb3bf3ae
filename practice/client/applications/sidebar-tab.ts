import type { Data } from "../../common/objects";
import { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";

/** A tab of the sidebar. It can have a second instance of itself in a window, its pop-out. */
export class SidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = { tag: "section", classes: ["sidebar-tab"], window: { frame: false } };

  popout: SidebarTab | undefined;

  get isPopout(): boolean {
    return this.options.classes.includes("sidebar-popout");
  }

  async renderPopout(): Promise<SidebarTab> {
    this.popout ??= new (this.constructor as typeof SidebarTab)({
      id: `${this.id}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true },
      position: { width: 300 },
    });
    return this.popout.render({ force: true });
  }

  /** A render is passed on to the pop-out. */
  override async render(options: boolean | RenderOptions = {}): Promise<this> {
    const [own] = await Promise.all([super.render(options), this.popout?.rendered && this.popout.render()]);
    return own;
  }
}
