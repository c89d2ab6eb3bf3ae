import { parse } from "yaml";
import { suggestedBlows, suggestedLife } from "../../src/rules/cdg/character/vitals.ts";
import { derivedId } from "../../src/rules/core/ids.ts";
import { itemSource } from "./items.js";

const DISPOSITION = { friendly: 1, hostile: -1 };

function find(items, key, owner) {
  const found = items.find((item) => item.key === key);
  if (found) return found;
  throw new Error(`${owner} has “${key}”, which is none of: ${items.map((item) => item.key).join(", ")}.`);
}

function itemsOf(ruleset, { name, skills = {}, carries = [] }) {
  const field = ruleset.id === "d6" ? "advance" : "score";
  const trained = new Map(Object.entries(skills).map(([key, value]) => [find(ruleset.skills, key, name), value]));
  return [
    ...ruleset.skills.map((skill) => itemSource(skill, trained.has(skill) && { [field]: trained.get(skill) })),
    ...carries.map((key) => itemSource(find(ruleset.equipment, key, name))),
  ];
}

function suggestedVitals(body) {
  const [life, blows] = [suggestedLife(body), suggestedBlows(body)];
  return { life, maxLife: life, blows, maxBlows: blows };
}

/** The actors in one of the YAML files of packs/. `kind` is `Character` or `Npc`. */
export function actorsIn(yaml, ruleset, kind) {
  const type = `${ruleset.id}${kind}`;
  const isPlayers = kind === "Character";
  return Object.entries(parse(yaml)).map(([id, sheet]) => ({
    _id: derivedId("actor", type, id),
    name: sheet.name,
    type,
    img: `systems/asalto/icons/actors/${type}.svg`,
    prototypeToken: {
      actorLink: isPlayers,
      disposition: isPlayers ? DISPOSITION.friendly : DISPOSITION.hostile,
    },
    system: { ...(ruleset.id === "cdg" && suggestedVitals(sheet.system)), ...sheet.system },
    items: itemsOf(ruleset, sheet),
  }));
}
