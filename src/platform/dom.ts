/** A detached window has its own `document` and its own classes, so `instanceof` fails on its nodes and events. */

export const isElement = (target: EventTarget | null): target is HTMLElement => !!target && "matches" in target;

/** The nearest element that matches a selector, from an event's target upwards. */
export const closest = <E extends HTMLElement = HTMLElement>(target: EventTarget | null, selector: string) =>
  isElement(target) ? target.closest<E>(selector) : null;

export const hasTag = <K extends keyof HTMLElementTagNameMap>(
  target: EventTarget | null,
  tag: K,
): target is HTMLElementTagNameMap[K] => isElement(target) && target.localName === tag;

export const isMouseEvent = (event: Event | undefined): event is MouseEvent => !!event && "button" in event;

export const submitterOf = (event: Event) => ("submitter" in event ? (event as SubmitEvent).submitter : null);

/** The elements that match a selector, in the main window and in every detached one. */
export function findEverywhere(selector: string): HTMLElement[] {
  const applications = [...foundry.applications.instances.values()].filter(({ rendered }) => rendered);
  const documents = new Set([document, ...applications.map(({ element }) => element.ownerDocument)]);
  return [...documents].flatMap((each) => [...each.querySelectorAll<HTMLElement>(selector)]);
}

const inFlight = new Set<string>();

/** Ignores a second click while the first is on its way. */
export async function ignoreRepeats(key: unknown, work: () => Promise<unknown>): Promise<void> {
  const text = JSON.stringify(key);
  if (inFlight.has(text)) return;
  inFlight.add(text);
  try {
    await work();
  } finally {
    inFlight.delete(text);
  }
}
