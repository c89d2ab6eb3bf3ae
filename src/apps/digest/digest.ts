import { actorOf } from "../../models/roster";
import { templatePath } from "../../platform/applications";
import { renderMessage } from "../card/render";
import { LogWindow } from "../log-window";
import { digestView } from "./view";
import { recordArrival } from "./visits";

/** What waits for this user, and what happened while they were away. Each entry opens into its card. */
class Digest extends LogWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto", "asalto-digest"],
    window: { title: "ASALTO.digest.title", icon: "fa-solid fa-inbox", resizable: true },
    position: { width: 460, top: 70 },
  };

  static PARTS = { log: { template: templatePath("apps/chronicle-digest") } };

  /** The message whose card is open. */
  private shown?: string;

  protected override async _prepareContext() {
    const { waiting, turns, news, older } = await digestView();
    const marked = (entries: { message: string }[]) =>
      entries.map((entry) => ({ ...entry, shown: entry.message === this.shown }));
    return {
      sections: [
        { id: "waiting", turns, entries: marked(waiting), empty: !turns.length && !waiting.length },
        { id: "news", older, entries: marked(news), empty: !news.length },
      ].map((section) => ({
        ...section,
        heading: `ASALTO.digest.${section.id}`,
        none: `ASALTO.digest.none.${section.id}`,
      })),
    } as object;
  }

  protected override async _onRender(...args: Parameters<LogWindow["_onRender"]>) {
    await super._onRender(...args);
    const holder = this.element.querySelector<HTMLElement>("[data-message-id]");
    const message = game.messages.get(this.shown ?? "");
    if (holder && message) await renderMessage(message, holder);
  }

  protected go({ go, value = "" }: DOMStringMap): Promise<void> {
    if (go === "card") this.shown = this.shown === value ? undefined : value;
    if (go === "sheet") void actorOf(value)?.sheet?.render(true);
    return Promise.resolve();
  }
}

let digest: Digest | undefined;

export async function showDigest({ evenIfEmpty }: { evenIfEmpty: boolean }): Promise<void> {
  const { waiting, turns, news } = await digestView();
  if (evenIfEmpty || waiting.length + turns.length + news.length)
    await (digest ??= new Digest()).render({ force: true });
}

/** Call at `ready`, once the ledger is open. */
export async function showDigestOnReturn(): Promise<void> {
  if (await recordArrival()) await showDigest({ evenIfEmpty: false });
}

export const openDigest = async (): Promise<unknown> => showDigest({ evenIfEmpty: true });
