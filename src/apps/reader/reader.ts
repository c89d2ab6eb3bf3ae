import { decodeText } from "../../formats/decode";
import { MAX_LENGTH, readStatBlocks } from "../../formats/stat-blocks";
import type { StatBlock } from "../../formats/stat-blocks/stat-block";
import { activeRuleset } from "../../models/settings";
import { hasTag } from "../../platform/dom";
import { localizeText, t } from "../../platform/language";
import { inform, reportErrors, warn } from "../../platform/notifications";
import { catchRefusal } from "../../rules/core/refusal";
import { AsaltoWindow, clickActions, patchedPart, type ChangeFormArgs, type RenderArgs } from "../application";
import { createActors } from "./create";
import { fitsWorld, statBlockView } from "./view";

const MAX_BYTES = MAX_LENGTH * 4;

/** The GM pastes characters, checks how they were read, and creates them. */
export class ReaderWindow extends AsaltoWindow {
  static override DEFAULT_OPTIONS = {
    id: "asalto-reader",
    tag: "form",
    classes: ["asalto-reader"],
    window: { title: "ASALTO.reader.title", icon: "fa-solid fa-paste", resizable: true },
    position: { width: 920, height: 620 },
    actions: clickActions<ReaderWindow>({
      chooseFile() {
        this.element.querySelector<HTMLElement>("[type=file]")?.click();
      },
      async createActors() {
        if (!this.creating) await this.create();
      },
    }),
  };

  static PARTS = { reader: patchedPart("apps/reader") };

  /** One window, which keeps its text when it is closed. */
  private static instance?: ReaderWindow;

  static open(): Promise<unknown> {
    if (!game.user.isGM) return Promise.resolve(warn(t("reader.refused.gmOnly")));
    return (ReaderWindow.instance ??= new ReaderWindow()).render({ force: true });
  }

  private text = "";
  private blocks: StatBlock[] = [];
  private refusal = "";
  private pc = false;
  private creating = false;

  protected override _prepareContext() {
    const count = this.blocks.filter(fitsWorld).length;
    return Promise.resolve({
      example: t(`reader.example.${activeRuleset().id}`),
      characters: this.blocks.map(statBlockView),
      refusal: this.refusal,
      pc: this.pc,
      blocked: !count || this.creating,
      create: t(`reader.create.${count > 1 ? "many" : "one"}`, { count }),
    } as object);
  }

  protected override async _onFirstRender(...args: RenderArgs) {
    await super._onFirstRender(...args);
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      if (hasTag(target, "textarea")) reportErrors(this.read(target.value));
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      reportErrors(this.load([...event.dataTransfer.files]));
    });
    element.querySelector("textarea")?.focus();
  }

  protected override async _onRender(...args: RenderArgs) {
    await super._onRender(...args);
    const box = this.element.querySelector("textarea");
    if (box && box.value !== this.text) box.value = this.text;
  }

  protected override _onChangeForm(...[, { target }]: ChangeFormArgs) {
    if (!hasTag(target, "input")) return;
    const file = target.files?.[0];
    if (target.type === "radio") this.pc = target.value === "pc";
    else target.value = "";
    if (file) reportErrors(this.load([file]));
  }

  private async read(text: string): Promise<void> {
    const result = text.trim() ? catchRefusal(() => readStatBlocks(text)) : [];
    this.text = text;
    this.blocks = "refusal" in result ? [] : result;
    this.refusal = "refusal" in result ? localizeText(result.refusal.reason) : "";
    await this.render();
  }

  /** A file's text goes after what is there. */
  private async load(files: File[]): Promise<void> {
    const faults: string[] = [];
    for (const file of files) {
      const fits = file.size <= MAX_BYTES;
      const text = fits ? decodeText(new Uint8Array(await file.arrayBuffer())) : undefined;
      if (text?.trim()) await this.read(this.text.trim() ? `${this.text}\n\n${text}` : text);
      else {
        const cause = !fits ? "tooLong" : text === undefined ? "document" : "empty";
        faults.push(`${file.name}: ${t(`reader.refused.${cause}`, { most: MAX_LENGTH })}`);
      }
    }
    if (faults.length) this.refusal = faults.join(" ");
    await this.render();
  }

  private async create(): Promise<void> {
    this.creating = true;
    try {
      const count = await createActors(this.blocks.filter(fitsWorld), this.pc);
      inform(t("reader.created", { count }));
      // The text of those who were refused is still needed.
      if (count === this.blocks.length) await this.read("");
      else this.blocks = this.blocks.filter((block) => !fitsWorld(block));
    } finally {
      this.creating = false;
    }
    await (this.text ? this.render() : this.close());
  }
}
