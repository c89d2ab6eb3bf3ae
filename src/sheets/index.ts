import { actorTypesOfKind } from "../models/document-types";
import { templatePath } from "../platform/applications";
import { showErrors } from "../platform/notifications";
import { CharacterSheet, NpcSheet } from "./actor-sheets";
import { AsaltoItemSheet } from "./item-sheet";
import { VehicleSheet } from "./vehicle-sheet";

const PARTIALS = [
  "field",
  "field-error",
  "labelled",
  "header",
  "vitals",
  "check",
  "skills",
  "picker",
  "action-button",
  "button-group",
  "grip",
  "item-row",
  "item-tools",
  "panes",
  "making",
  "budget",
  "wound-track",
  "stages",
  "row-tool",
];

export function registerSheets() {
  const { Actors, Items } = foundry.documents.collections;
  const options = { makeDefault: true, label: "ASALTO.sheet.label" };
  Actors.registerSheet("asalto", CharacterSheet, { ...options, types: actorTypesOfKind("character") });
  Actors.registerSheet("asalto", NpcSheet, { ...options, types: actorTypesOfKind("npc") });
  Actors.registerSheet("asalto", VehicleSheet, { ...options, types: actorTypesOfKind("vehicle") });
  Items.registerSheet("asalto", AsaltoItemSheet, options);

  const partials = PARTIALS.map((name) => [`asalto-sheet-${name}`, templatePath(`sheets/parts/${name}`)] as const);
  showErrors(foundry.applications.handlebars.loadTemplates(Object.fromEntries(partials)));
}
