import { messageOf, type Data } from "../../common/objects";
import { track } from "../game/activity";
import { Hooks } from "../game/hooks";
import { i18n } from "../game/i18n";
import { state } from "../game/state";
import { notifications } from "../page/notifications";
import { detach } from "./detach";
import { readForm } from "./form-data";
import { buildFrame, placeFrame, bringFrameToFront, type Position } from "./frame";
import {
  inheritanceChain,
  mergeOptions,
  type FormOptions,
  type Options,
  type RenderOptions,
  type TabGroup,
} from "./options";

export const instances = new Map<string, ApplicationV2>();
let count = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    window: { frame: true, title: "", icon: "", resizable: false, contentTag: "section", contentClasses: [] },
    position: { width: "auto", height: "auto" },
    form: {},
    actions: {},
  };
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #id: string;
  #element: HTMLElement | null = null;
  #frame: ReturnType<typeof buildFrame> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.options = Object.freeze(mergeOptions(new.target, options));
    this.position = { ...this.options.position };
    this.#id = this.options.id.replace("{id}", String(++count));
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial ?? null;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Null until the first render, as in Foundry. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get rendered(): boolean {
    return this.#element !== null;
  }

  render(options: boolean | RenderOptions = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(() => {
      if (!this.#element) return;
      this.#element.remove();
      this.#element = null;
      instances.delete(this.id);
      this._onClose(options);
      this.#callHooks("close");
    });
  }

  /** Renders and closes run one at a time, so awaiting one from inside another never ends. */
  #enqueue(work: () => unknown): Promise<this> {
    const done = this.#queue.then(work).then(() => this);
    this.#queue = done.catch(() => undefined);
    return track(done);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.#element;
    if (options.isFirstRender && (!options.force || this._canRender(options) === false)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const element = (this.#element ??= this.#build());
    this._replaceHTML(result, this.#frame?.content ?? element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      const old = document.getElementById(this.id);
      if (old) old.replaceWith(element);
      else document.body.append(element);
    }
    // The title is set once, unless a render asks for another.
    const title = options.isFirstRender ? this.title : (options.window as { title?: string } | undefined)?.title;
    if (this.#frame && title !== undefined) this.#frame.title.textContent = title;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    if (options.isFirstRender) element.querySelector<HTMLElement>("[autofocus]")?.focus();
    this.#callHooks("render", element, context, options);
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of inheritanceChain(this.constructor)) Hooks.callAll(event + name, this, ...args);
  }

  #build(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const element = Object.assign(document.createElement(tag), { id: this.id, className: classes.join(" ") });
    if (window.frame) this.#frame = buildFrame(element, window, (to) => this.setPosition(to));
    element.addEventListener("click", (event) => this.#onClick(event));
    if (element instanceof HTMLFormElement) {
      element.autocomplete = "off";
      element.addEventListener("submit", (event) => void track(this._onSubmitForm(form, event)));
      element.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    return element;
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.#frame) placeFrame(this.#element, this.position);
    return this.position;
  }

  /** As v14 does, or the PopOut module in v13. */
  detachWindow(): Promise<this> {
    return this.#enqueue(() => detach(this.element));
  }

  bringToFront(): void {
    if (this.#frame) bringFrameToFront(this.element);
  }

  changeTab(tab: string, group: string): void {
    const all = (selector: string) => [...this.element.querySelectorAll<HTMLElement>(selector)];
    const links = all(`.tabs [data-group="${group}"][data-tab]`);
    if (!links.some((link) => link.dataset.tab === tab)) throw new Error(`No .tabs has the tab ${group}/${tab}`);
    for (const one of [...links, ...all(`.tab[data-group="${group}"]`)]) {
      one.classList.toggle("active", one.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _prepareTabs(group: string): Data {
    const { tabs = [], labelPrefix, initial = null } = (this.constructor as typeof ApplicationV2).TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(entries);
  }

  _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return Promise.resolve(group && !others.length ? { tabs: this._prepareTabs(group) } : {});
  }

  _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void track(this._onSubmitForm(config, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const onlyChanged = event.type === "change" && !state.guesses.changeSubmitsEveryInput;
    try {
      const formData = readForm(form, onlyChanged ? (event.target as HTMLInputElement).name : undefined);
      await handler?.call(this, event, form, formData);
      if (closeOnSubmit) await this.close({ submitted: true });
    } catch (error) {
      console.error(error);
      notifications.error(messageOf(error));
    }
  }

  _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML`);
  }

  _canRender(_options: RenderOptions): boolean | void {}

  _configureRenderOptions(_options: RenderOptions): void {}

  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  _onClose(_options: Data): void {}

  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
}
