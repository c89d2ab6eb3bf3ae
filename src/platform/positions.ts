import type { Place, Point, Position } from "../rules/map/geometry";
import { folded } from "../rules/state/text";

/** Turns a scene's pixels into the rules' metres, and back. It reads only documents, so it needs no canvas. */

interface Pixels {
  x: number;
  y: number;
}

/** The metres in one of a scene's pixels. Undefined if its unit is no length. */
export function metresPerPixel({ grid }: Scene.Implementation): number | undefined {
  const unit = metresIn(grid.units);
  return unit && (grid.distance * unit) / grid.size;
}

/** A token's scale, and the pixels from its corner to its centre. It reads what is stored, since `x` and `y` are animated. */
function frameOf({ parent: scene, _source: stored }: TokenDocument.Implementation) {
  const scale = scene && metresPerPixel(scene);
  if (!scene || !scale) return undefined;
  const [across, down] = [(stored.width * scene.grid.size) / 2, (stored.height * scene.grid.size) / 2];
  return { scene, stored, scale, across, down };
}

/** The centre of a token whose corner is at these pixels. */
export function centreOfToken(token: TokenDocument.Implementation, { x, y }: Pixels): Point | undefined {
  const frame = frameOf(token);
  return frame && [(x + frame.across) * frame.scale, (y + frame.down) * frame.scale];
}

export function positionOfToken(token: TokenDocument.Implementation): Position | undefined {
  const [frame, centre] = [frameOf(token), centreOfToken(token, token._source)];
  if (!frame || !centre) return undefined;
  const { scene, stored, scale, across } = frame;
  const z = stored.elevation * (metresIn(scene.grid.units) ?? 0);
  return { x: centre[0], y: centre[1], map: scene.id ?? "", z, size: 2 * across * scale };
}

/** The corner that puts a token's centre at a place. */
export function cornerOfToken(token: TokenDocument.Implementation, { x, y }: Place): Pixels | undefined {
  const frame = frameOf(token);
  return frame && { x: Math.round(x / frame.scale - frame.across), y: Math.round(y / frame.scale - frame.down) };
}

/** The metres in each unit of length, with its English and Spanish spellings in the singular. */
const UNITS: readonly (readonly [metres: number, spellings: string])[] = [
  [0.001, "mm millimetre millimeter milimetro"],
  [0.01, "cm centimetre centimeter centimetro"],
  [1, "m mt mtr metre meter metro"],
  [1000, "km kilometre kilometer kilometro"],
  [0.0254, 'in inch inches pulg pulgada " ″'],
  [0.3048, "ft foot feet pie ' ′"],
  [0.9144, "yd yard yarda"],
  [1609.344, "mi mile milla"],
];

const METRES = new Map(UNITS.flatMap(([metres, spellings]) => spellings.split(" ").map((each) => [each, metres])));

/** The metres in a unit as a GM has typed it, if it is a known length. */
export function metresIn(unit: string): number | undefined {
  const word = folded(unit).replaceAll(".", "").trim();
  return METRES.get(word) ?? METRES.get(word.replace(/s$/, ""));
}
