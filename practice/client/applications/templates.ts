import Handlebars from "handlebars";
import { asData, messageOf, type Data } from "../../common/objects";
import { track } from "../game/activity";
import { i18n } from "../game/i18n";
import { el } from "../page/dom";

type Template = Handlebars.TemplateDelegate;
interface Options {
  hash: Data;
}

const templates = new Map<string, Promise<Template>>();
const operands = (args: unknown[]) => args.slice(0, -1);

function selectOptions(choices: unknown[] | Data, { hash }: Options): Handlebars.SafeString {
  const { selected, blank, localize, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = [selected].flat().map(String);
  const options = Object.entries(choices).map(([key, choice]) => {
    const value = String((asData(choice)[String(valueAttr)] as string | undefined) ?? key);
    const label = String(asData(choice)[String(labelAttr)] ?? choice);
    return el("option", { value, selected: chosen.includes(value) }, localize ? i18n.localize(label) : label);
  });
  if (typeof blank === "string") options.unshift(el("option", { value: "" }, localize ? i18n.localize(blank) : blank));
  return new Handlebars.SafeString(options.map((option) => option.outerHTML).join(""));
}

Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Options) =>
    Object.keys(hash).length ? i18n.format(String(key), hash) : i18n.localize(String(key)),
  // Not escaped, so that a user's text which passes through it shows up as a fault.
  concat: (...args: unknown[]) => new Handlebars.SafeString(operands(args).join("")),
  eq: (a: unknown, b: unknown) => a === b,
  and: (...args: unknown[]) => operands(args).every(Boolean),
  or: (...args: unknown[]) => operands(args).some(Boolean),
  not: (value: unknown) => !value,
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  numberFormat: (value: unknown, { hash }: Options) =>
    (hash.sign && Number(value) >= 0 ? "+" : "") + Number(value).toFixed(Number(hash.decimals ?? 0)),
  selectOptions,
});

async function compile(path: string): Promise<Template> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`There is no template at ${path}`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = templates.get(path) ?? track(compile(path));
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: unknown = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    throw new Error(`${path}: ${messageOf(cause)}`, { cause });
  }
}
