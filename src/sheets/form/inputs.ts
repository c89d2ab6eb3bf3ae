import { closest } from "../../platform/dom";
import type { SheetFields } from "./fields";

export type Input = HTMLInputElement | HTMLSelectElement;

const INPUTS = "[data-field]";

/** The value that we last wrote to each input. One that holds something else is being edited. */
const lastWritten = new WeakMap<Input, string>();

const isCheckbox = (input: Input): input is HTMLInputElement => input.type === "checkbox";

export const inputValue = (input: Input) => (isCheckbox(input) ? String(input.checked) : input.value);

export const inputOf = (event: Event) => closest<Input>(event.target, INPUTS);

/** Lets the next render overwrite an input, unless its user has typed on since `typed`. */
export const allowInputOverwrite = (input: Input, typed: string) => lastWritten.set(input, typed);

const isEdited = (input: Input) => lastWritten.has(input) && lastWritten.get(input) !== inputValue(input);

export const editedInputs = (root: HTMLElement) => [...root.querySelectorAll<Input>(INPUTS)].filter(isEdited);

/** A box that was entered with Tab stays selected, so that typing still replaces its text. */
function write(input: Input, value: string) {
  const box = "select" in input && input.matches(":focus") ? input : undefined;
  const selected = !!box?.value && box.selectionStart === 0 && box.selectionEnd === box.value.length;
  input.value = value;
  if (selected) box?.select();
}

/** Gives each input its field's value, except where somebody's edit has yet to be saved. */
export function fillInputs(root: HTMLElement, fields: SheetFields) {
  for (const input of root.querySelectorAll<Input>(INPUTS)) {
    const field = fields.byId.get(input.dataset.field ?? "");
    // A select is always written: its value can move when its options do, and it has no half-typed state.
    if (!field || (isEdited(input) && field.input !== "choice")) continue;
    if (isCheckbox(input)) input.checked = field.value === "true";
    else if (input.value !== field.value) write(input, field.value);
    lastWritten.set(input, inputValue(input));
  }
}
