import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { parse } from "yaml";
import { root } from "../lib/paths.js";

/** The ground and the ink of each game's drawings. */
const COLOURS = {
  d6: { Character: ["#1d4f8c", "#f4f7fb"], Npc: ["#232b36", "#f2c230"], other: ["#232b36", "#f4f7fb"] },
  cdg: { Character: ["#4b5427", "#f5ebcd"], Npc: ["#4a4f52", "#f5ebcd"], other: ["#dcc994", "#2c2718"] },
  shared: ["#3a3834", "#f1ebdd"],
};

/** An actor's has a wider margin, since tokens and rows crop it to a circle. */
function svgOf(type, body) {
  const colours = COLOURS[type.startsWith("cdg") ? "cdg" : "d6"];
  const [kind] = /Character|Npc|Vehicle/.exec(type) ?? [];
  const [ground, ink] = ["gear", "condition"].includes(type) ? COLOURS.shared : (colours[kind] ?? colours.other);
  const margin = kind ? 88 : 40;
  const [from, size] = [-margin, 512 + 2 * margin];
  const frame = `xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${from} ${from} ${size} ${size}"`;
  const rect = `<rect x="${from}" y="${from}" width="${size}" height="${size}" fill="${ground}"/>`;
  return `<svg ${frame}>${rect}${body.replaceAll("currentColor", ink)}</svg>\n`;
}

/** Writes the drawings that packs/drawings.yaml names into the built system. */
export function writeDrawings(system) {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  for (const [type, names] of Object.entries(parse(readFileSync(join(root, "packs/drawings.yaml"), "utf8")))) {
    const folder = join(system, "icons/stock", type);
    mkdirSync(folder, { recursive: true });
    for (const [key, name] of Object.entries(names)) {
      if (!icons[name]) throw new Error(`packs/drawings.yaml names “${name}”, which game-icons doesn't have.`);
      writeFileSync(join(folder, `${key}.svg`), svgOf(type, icons[name].body));
    }
  }
}
