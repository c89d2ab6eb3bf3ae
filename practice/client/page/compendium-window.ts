import type { Data } from "../../common/objects";
import { ApplicationV2 } from "../applications/application";
import type { Document } from "../documents/document";
import { JournalEntry } from "../documents/journal";
import { configOf } from "../game/config";
import { i18n, t } from "../game/i18n";
import { packs, type Pack, type PackDocument } from "../game/packs";
import { currentUser } from "../game/state";
import { button, el, icon, iconButton, oneAtATime } from "./dom";
import { notifications } from "./notifications";

async function importActor(actor: Document): Promise<void> {
  const { name } = actor;
  if (await configOf("Actor").documentClass.create(actor.toObject())) notifications.info(t("packs.imported", { name }));
  else notifications.warn(t("packs.refused", { name }));
}

function row(entry: PackDocument): HTMLElement {
  const { name } = entry;
  const label = el("span", {}, name);
  if (entry instanceof JournalEntry) {
    const open = () => entry.sheet.render({ force: true });
    return el("li", {}, button({ class: "table-actor" }, open, icon("book-open"), label));
  }
  const { documentName: type, uuid } = entry;
  const item = el(
    "li",
    { draggable: type === "Item" && "true" },
    el("img", { src: String(entry._source.img), alt: "", draggable: "false" }),
    label,
    type === "Actor" &&
      currentUser().isGM &&
      iconButton(
        "download",
        t("packs.import", { name }),
        oneAtATime(() => importActor(entry)),
      ),
  );
  item.ondragstart = (event) => event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  return item;
}

async function section(pack: Pack): Promise<HTMLElement> {
  const { name, label, type } = pack.metadata;
  const entries = (await pack.getDocuments()).toSorted((a, b) => a.name.localeCompare(b.name, i18n.lang));
  return el(
    "details",
    { "data-pack": name, open: type === "JournalEntry" },
    el("summary", {}, i18n.localize(label)),
    type === "Item" && el("p", { class: "hint" }, t("packs.drag")),
    el("ul", {}, ...entries.map(row)),
  );
}

export class CompendiumWindow extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "compendium",
    window: { title: "PRACTICE.packs.title", icon: "fa-solid fa-book-atlas" },
    position: { width: 320, top: 52, left: 20 },
  };

  override _renderHTML(): Promise<HTMLElement[]> {
    return Promise.all(packs.filter((pack) => pack.visible).map(section));
  }

  override _replaceHTML(sections: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...sections);
  }
}
