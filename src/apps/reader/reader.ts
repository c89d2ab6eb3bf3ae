import css from "../../../styles/apps/_reader.scss?inline";
import { decodeText } from "../../formats/decode";
import { MOST_LENGTH, readStatBlocks } from "../../formats/stat-blocks";
import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { activeRuleset } from "../../models/settings";
import { Application, templatePath } from "../../platform/applications";
import { localize, t } from "../../platform/language";
import { inform, reportErrors, warn } from "../../platform/notifications";
import { catchRefusal } from "../../rules/core/refusal";
import { morph } from "../morph";
import { addStyles } from "../styles";
import { createActors } from "./create";
import { fitsWorld, statBlockView } from "./view";

addStyles(css);

type Base = InstanceType<typeof Application>;

const MOST_BYTES = MOST_LENGTH * 4;

/** The GM pastes characters, checks how they were read, and creates them. */
export class ReaderWindow extends Application {
  static override DEFAULT_OPTIONS = {
    id: "asalto-reader",
    classes: ["asalto", "asalto-reader"],
    window: { title: "ASALTO.reader.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 920, height: 620 },
  };

  static PARTS = { reader: { template: templatePath("apps/reader") } };

  /** One window, which keeps its text when it is closed. */
  private static only?: ReaderWindow;

  static open(): Promise<unknown> {
    if (!game.user.isGM) return Promise.resolve(warn(t("reader.refused.gmOnly")));
    return (ReaderWindow.only ??= new ReaderWindow()).render({ force: true });
  }

  private text = "";
  private readings: StatBlock[] = [];
  private refusal = "";
  private pc = false;
  private creating = false;

  protected override _prepareContext() {
    const count = this.readings.filter(fitsWorld).length;
    return Promise.resolve({
      example: t(`reader.example.${activeRuleset().id}`),
      characters: this.readings.map(statBlockView),
      refusal: this.refusal,
      pc: this.pc,
      blocked: !count || this.creating,
      create: t(`reader.create.${count > 1 ? "many" : "one"}`, { count }),
    } as object);
  }

  protected override _replaceHTML(...args: Parameters<Base["_replaceHTML"]>) {
    const root = args[1].querySelector(".reader");
    if (root) morph(root, (args[0] as { reader: HTMLElement }).reader);
    else super._replaceHTML(...args);
    const box = args[1].querySelector("textarea");
    if (box && box.value !== this.text) box.value = this.text;
  }

  protected override async _onFirstRender(...args: Parameters<Base["_onFirstRender"]>) {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      if (target instanceof HTMLTextAreaElement) reportErrors(this.read(target.value));
    });
    element.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const file = target.files?.[0];
      if (target.type === "radio") this.pc = target.value === "pc";
      else target.value = "";
      if (file) reportErrors(this.load([file]));
    });
    element.addEventListener("click", ({ target }) => {
      const press = (target as HTMLElement).closest<HTMLElement>("[data-press]")?.dataset.press;
      if (press === "choose") element.querySelector<HTMLElement>("[type=file]")?.click();
      if (press === "create" && !this.creating) reportErrors(this.create());
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      reportErrors(this.load([...event.dataTransfer.files]));
    });
    element.querySelector("textarea")?.focus();
  }

  private async read(text: string): Promise<void> {
    const result = text.trim() ? catchRefusal(() => readStatBlocks(text)) : [];
    this.text = text;
    this.readings = "refusal" in result ? [] : result;
    this.refusal = "refusal" in result ? localize(result.refusal.reason) : "";
    await this.render();
  }

  /** A file's text goes after what is there. */
  private async load(files: File[]): Promise<void> {
    const faults: string[] = [];
    for (const file of files) {
      const fits = file.size <= MOST_BYTES;
      const text = fits ? decodeText(new Uint8Array(await file.arrayBuffer())) : undefined;
      if (text?.trim()) await this.read(this.text.trim() ? `${this.text}\n\n${text}` : text);
      else {
        const cause = !fits ? "tooLong" : text === undefined ? "document" : "empty";
        faults.push(`${file.name}: ${t(`reader.refused.${cause}`, { most: MOST_LENGTH })}`);
      }
    }
    if (faults.length) this.refusal = faults.join(" ");
    await this.render();
  }

  private async create(): Promise<void> {
    this.creating = true;
    try {
      const count = await createActors(this.readings.filter(fitsWorld), this.pc);
      inform(t("reader.created", { count }));
      // The text of those who were refused is still needed.
      if (count === this.readings.length) await this.read("");
      else this.readings = this.readings.filter((reading) => !fitsWorld(reading));
    } finally {
      this.creating = false;
    }
    await (this.text ? this.render() : this.close());
  }
}
