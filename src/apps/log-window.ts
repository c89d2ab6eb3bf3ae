import css from "../../styles/apps/_chronicle.scss?inline";
import { Application } from "../platform/applications";
import { onHook } from "../platform/documents";
import { reportErrors } from "../platform/notifications";
import { morph } from "./morph";
import { addStyles } from "./styles";

addStyles(css);

type Base = InstanceType<typeof Application>;

/** A window with one part, `log`, that follows the chat log while it is open. */
export abstract class LogWindow extends Application {
  private due?: ReturnType<typeof setTimeout>;

  constructor() {
    super();
    for (const verb of ["create", "update", "delete"]) onHook(`${verb}ChatMessage`, () => this.follow());
  }

  /** A button with `data-go` was pressed. */
  protected abstract go(dataset: DOMStringMap): Promise<unknown>;

  private async redraw(): Promise<void> {
    if (this.rendered) await this.render();
  }

  private follow(): void {
    clearTimeout(this.due);
    if (this.rendered) this.due = setTimeout(() => reportErrors(this.redraw()), 50);
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>) {
    const root = args[1].querySelector(".log");
    if (root) morph(root, (args[0] as { log: HTMLElement }).log);
    else super._replaceHTML(...args);
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    this.element.addEventListener("click", ({ target }) => {
      const button = (target as HTMLElement).closest<HTMLElement>("[data-go]");
      if (button) reportErrors(this.go(button.dataset).then(() => this.redraw()));
    });
  }
}
