import { clone, type Data } from "../../common/objects";
import type { ApplicationV2 } from "./application";
import type { RenderOptions } from "./options";
import { loadTemplates, renderTemplate } from "./templates";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  scrollable?: string[];
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: Element, top: number, left: number][];
}

function parsePart(id: string, html: string, inForm: boolean): HTMLElement {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const [root, ...others] = holder.content.children;
  if (!root || others.length) throw new Error(`The part "${id}" must render exactly one root element`);
  if (inForm && holder.content.querySelector("form")) throw new Error(`The part "${id}" nests a form in a form`);
  return document.adoptNode(root) as HTMLElement;
}

export function HandlebarsApplicationMixin<T extends typeof ApplicationV2>(Base: T): T {
  return class HandlebarsApplication extends (Base as typeof ApplicationV2) {
    static PARTS: Record<string, Part> = {};
    #parts: Record<string, Part> = {};

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return clone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Promise.resolve(Object.assign(context, { partId: `${this.id}-${partId}` }));
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const id of options.parts ?? []) {
        const part = this.#parts[id];
        if (!part) throw new Error(`${this.constructor.name} has no part "${id}"`);
        await loadTemplates(part.templates ?? []);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        const element = parsePart(id, html, this.options.tag === "form");
        element.dataset.applicationPart = id;
        element.classList.add(...(part.classes ?? []));
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [id, element] of Object.entries(result)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (prior) {
          const kept: PartState = {};
          this._preSyncPartState(id, element, prior, kept);
          prior.replaceWith(element);
          this._syncPartState(id, element, prior, kept);
        } else content.append(element);
        this._attachPartListeners(id, element, options);
      }
    }

    /** Keeps which control has the focus, but not what was being typed in it. */
    _preSyncPartState(partId: string, element: HTMLElement, prior: HTMLElement, kept: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) kept.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) kept.focus = `${focused.tagName}[name="${CSS.escape(name)}"]`;
      kept.scrollPositions = [];
      for (const selector of this.#parts[partId]?.scrollable ?? []) {
        const [old, now] = [prior, element].map((root) => (selector ? root.querySelector(selector) : root));
        if (old && now) kept.scrollPositions.push([now, old.scrollTop, old.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, element: HTMLElement, _prior: HTMLElement, kept: PartState): void {
      if (kept.focus) element.querySelector<HTMLElement>(kept.focus)?.focus();
      for (const [scrolled, top, left] of kept.scrollPositions ?? []) scrolled.scrollTo(left, top);
    }

    _attachPartListeners(_partId: string, _element: HTMLElement, _options: RenderOptions): void {}
  } as typeof ApplicationV2 as T;
}
