import { templatePath } from "../platform/applications";
import { onHook } from "../platform/documents";
import { reporting } from "../platform/notices";
import { CharacterSheet, NpcSheet } from "./actor-sheets";
import { AsaltoItemSheet } from "./item-sheet";

const SHEETS = [CharacterSheet, NpcSheet, AsaltoItemSheet];
const PARTIALS = [
  "field",
  "refusal",
  "labelled",
  "masthead",
  "vitals",
  "check",
  "skills",
  "picker",
  "offer",
  "item-row",
  "item-tools",
  "panes",
];

/** Morale rests on a superior, a hold is stored on its holder, and a skill's code on its owner's attribute. */
function redrawOthers(changed: object) {
  for (const open of foundry.applications.instances.values()) {
    for (const Sheet of SHEETS) if (open instanceof Sheet && open.document !== changed) open.redrawIfStale();
  }
}

export function registerSheets() {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "ASALTO.sheet.label" };
  Actors.registerSheet("asalto", CharacterSheet, { ...options, types: ["d6Character", "cdgCharacter"] });
  Actors.registerSheet("asalto", NpcSheet, { ...options, types: ["d6Npc", "cdgNpc"] });
  Items.registerSheet("asalto", AsaltoItemSheet, options);

  const partials = PARTIALS.map((name) => [`asalto-sheet-${name}`, templatePath(`sheets/parts/${name}`)] as const);
  reporting(foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials)));
  for (const hook of ["createActor", "updateActor", "deleteActor"]) onHook(hook, redrawOthers);
}
