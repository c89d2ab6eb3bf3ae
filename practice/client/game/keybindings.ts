import { reportingErrors } from "./hooks";
import { currentUser, state } from "./state";
import { missing } from "./strict";

interface Keybinding {
  name: string;
  editable: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown(): unknown;
}

const OPTIONS = ["name", "hint", "editable", "restricted", "onDown"];
const MODIFIERS = { Shift: "shiftKey", Alt: "altKey", Control: "ctrlKey" } as const;

export const KeyboardManager = { MODIFIER_KEYS: { SHIFT: "Shift", ALT: "Alt", CONTROL: "Control" } };

const registered: Keybinding[] = [];

/** A key does nothing while it is held, while a control has the focus, or with other modifiers than its own. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.repeat || document.activeElement?.matches("input, select, textarea, button, [contenteditable]")) return;
  const fits = ({ key, modifiers = [] }: Keybinding["editable"][number]) =>
    key === event.code && Object.entries(MODIFIERS).every(([name, held]) => modifiers.includes(name) === event[held]);
  for (const binding of registered) {
    if (binding.editable.some(fits) && (!binding.restricted || currentUser().isGM))
      reportingErrors(() => binding.onDown());
  }
}

export const keybindings = {
  register(_scope: string, id: string, binding: Keybinding): void {
    if (state.phase !== "init") throw new Error(`The keybinding ${id} is registered after init`);
    for (const option of Object.keys(binding))
      if (!OPTIONS.includes(option)) missing(`the keybinding option ${option}`);
    registered.push(binding);
    addEventListener("keydown", onKeyDown);
  },
};
