import { asData, type Data } from "../../common/objects";

type Attributes = Record<string, string | number | boolean | null | undefined>;
type Child = Node | string | false | null | undefined;

/** Builds an element. Strings become text, never markup. */
export function el<K extends keyof HTMLElementTagNameMap>(tag: K, attributes: Attributes = {}, ...children: Child[]) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export const icon = (name: string) => el("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });

type OnClick = (event: MouseEvent) => unknown;

export function button(attributes: Attributes, onClick: OnClick, ...children: Child[]): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => void onClick(event));
  return element;
}

export function iconButton(name: string, label: string, onClick: OnClick, attributes: Attributes = {}) {
  const classes = ["table-icon", attributes.class].filter(Boolean).join(" ");
  return button(
    { "aria-label": label, "data-tooltip-text": label, ...attributes, class: classes },
    onClick,
    icon(name),
  );
}

/** For a button that creates something: it ignores the rest of a double click, and any press until the work is done. */
export function oneAtATime(work: () => Promise<unknown>): OnClick {
  let busy = false;
  return ({ detail: clicks }) => {
    if (busy || clicks > 1) return;
    busy = true;
    return work().finally(() => (busy = false));
  };
}

export function select(attributes: Attributes, choices: Record<string, string>, chosen: unknown): HTMLSelectElement {
  const option = ([value, label]: [string, string]) =>
    el("option", { value, selected: value === String(chosen) }, label);
  return el("select", attributes, ...Object.entries(choices).map(option));
}

export function field(label: string, control: HTMLElement, hint?: string): HTMLElement {
  const row = el("label", {}, el("span", {}, label), control);
  return el("div", { class: "table-field" }, row, hint && el("p", { class: "hint" }, hint));
}

interface Drag {
  move(x: number, y: number): void;
  end?(x: number, y: number): void;
}

/** A drag starts only once the pointer has moved a little, so that a click stays a click. */
export function onDrag(handle: HTMLElement, start: () => Drag | undefined): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) return;
    let drag: Drag | undefined;
    const listening = new AbortController();
    const offset = (event: PointerEvent) => [event.clientX - down.clientX, event.clientY - down.clientY] as const;
    const move = (event: PointerEvent) => {
      if (Math.hypot(...offset(event)) > 4) drag ??= start();
      drag?.move(...offset(event));
    };
    const end = (event: PointerEvent) => {
      listening.abort();
      drag?.end?.(...offset(event));
    };
    addEventListener("pointermove", move, { signal: listening.signal });
    addEventListener("pointerup", end, { signal: listening.signal });
  });
}

/** What a drag carries. Anything but a JSON object gives an empty one. */
export function dragData({ dataTransfer }: DragEvent): Data {
  try {
    return asData(JSON.parse(dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}
