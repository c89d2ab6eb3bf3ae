import type { Fields } from "./fields";

export type Input = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const INPUTS = "[data-field]";

/** What each input was last given. One that holds something else is being edited. */
const given = new WeakMap<Input, string>();

const isCheckbox = (input: Input): input is HTMLInputElement => input.type === "checkbox";

export const typedIn = (input: Input) => (isCheckbox(input) ? String(input.checked) : input.value);

export const inputOf = (event: Event) => (event.target instanceof Element ? event.target.closest<Input>(INPUTS) : null);

/** Lets the next drawing overwrite an input, unless its user has typed on since `typed`. */
export const release = (input: Input, typed: string) => given.set(input, typed);

/** Gives each input its field's value, except where somebody's edit has yet to be saved. */
export function fill(root: HTMLElement, fields: Fields) {
  for (const input of root.querySelectorAll<Input>(INPUTS)) {
    const field = fields.byId.get(input.dataset.field ?? "");
    const edited = given.has(input) && given.get(input) !== typedIn(input);
    // A list's value also moves when its options do, and a choice is never half made.
    if (!field || (edited && field.input !== "choice")) continue;
    if (isCheckbox(input)) input.checked = field.value === "true";
    else if (input.value !== field.value) input.value = field.value;
    given.set(input, typedIn(input));
  }
}
