import { actorOf } from "../../models/world/roster";
import { clickActions, LogWindow, patchedPart, type RenderArgs } from "../application";
import { renderMessage } from "../card/render";
import { inboxView } from "./view";
import { recordArrival } from "./visits";

/** What waits for this user, and what happened while they were away. Each entry opens into its card. */
class Inbox extends LogWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto-inbox"],
    window: { title: "ASALTO.inbox.title", icon: "fa-solid fa-inbox", resizable: true },
    position: { width: 460, top: 70 },
    actions: clickActions<Inbox>({
      toggleCard(_event, { dataset: { message } }) {
        this.openMessage = this.openMessage === message ? undefined : message;
        return this.render();
      },
      openSheet: (_event, target) => actorOf(target.dataset.who ?? "")?.sheet?.render(true),
    }),
  };

  static PARTS = { log: patchedPart("apps/inbox") };

  /** The message whose card is open. */
  private openMessage?: string;

  protected override async _prepareContext() {
    const { waiting, turns, news, older } = await inboxView();
    const marked = (entries: { message: string }[]) =>
      entries.map((entry) => ({ ...entry, shown: entry.message === this.openMessage }));
    return {
      sections: [
        { id: "waiting", turns, entries: marked(waiting), empty: !turns.length && !waiting.length },
        { id: "news", older, entries: marked(news), empty: !news.length },
      ].map((section) => ({
        ...section,
        heading: `ASALTO.inbox.${section.id}`,
        none: `ASALTO.inbox.none.${section.id}`,
      })),
    } as object;
  }

  protected override async _onRender(...args: RenderArgs) {
    await super._onRender(...args);
    const holder = this.element.querySelector<HTMLElement>("[data-message-id]");
    const message = game.messages.get(this.openMessage ?? "");
    if (holder && message) await renderMessage(message, holder);
  }
}

let inbox: Inbox | undefined;

async function showInbox({ evenIfEmpty }: { evenIfEmpty: boolean }): Promise<void> {
  const { waiting, turns, news } = await inboxView();
  if (evenIfEmpty || waiting.length + turns.length + news.length) await (inbox ??= new Inbox()).render({ force: true });
}

/** Call at `ready`, once the chat is indexed. */
export async function showInboxOnReturn(): Promise<void> {
  if (await recordArrival()) await showInbox({ evenIfEmpty: false });
}

export const openInbox = () => showInbox({ evenIfEmpty: true });
