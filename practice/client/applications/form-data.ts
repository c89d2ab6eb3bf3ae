import type { Data } from "../../common/objects";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "checkbox") return (control as HTMLInputElement).checked;
  if (dataset.dtype === "Boolean") return value === "true";
  if (type === "number" || type === "range" || dataset.dtype === "Number") return value === "" ? null : Number(value);
  return value;
}

/** A form's named, enabled controls as typed values, by their dotted names. Repeated names give an array. */
export function readForm(form: HTMLFormElement, only?: string): { object: Data } {
  const object: Data = {};
  const controls = [
    ...form.querySelectorAll<Control>(":is(input, select, textarea)[name]:enabled, prose-mirror[name]"),
  ];
  for (const name of only ? [only] : new Set(controls.map((control) => control.name))) {
    const group = controls.filter((control) => control.name === name);
    const checked = group.find((control) => control.matches(":checked"));
    const [first] = group;
    if (first?.type === "radio") object[name] = checked ? valueOf(checked) : null;
    else if (first) object[name] = group.length > 1 ? group.map(valueOf) : valueOf(first);
  }
  return { object };
}
