import type { Place, Point, Position } from "../rules/map/geometry";
import { folded } from "../rules/state/text";

/** Turns a scene's pixels into the rules' metres, and back. It reads only documents, so it needs no canvas. */

/** A token's corner in pixels, and its height in the scene's unit. */
export interface Corner {
  x: number;
  y: number;
  elevation: number;
}

/** The metres in one of a scene's pixels. Undefined if its unit is no length. */
export function metresPerPixel({ grid }: Scene.Implementation): number | undefined {
  const unit = metresIn(grid.units);
  return unit && (grid.distance * unit) / grid.size;
}

/** A token's scale, and the pixels from its corner to its centre. It reads what is stored, since `x` and `y` are animated. */
function frameOf(token: TokenDocument.Implementation) {
  const { parent: scene, _source: stored } = token;
  const scale = scene && metresPerPixel(scene);
  if (!scene || !scale) return undefined;
  const { x: across, y: down } = token.getCenterPoint({ x: 0, y: 0, width: stored.width, height: stored.height });
  return { scene, stored, scale, across, down, unit: metresIn(scene.grid.units) ?? 0 };
}

/** The centre of a token whose corner is there. */
export function centreOfToken(token: TokenDocument.Implementation, { x, y, elevation }: Corner) {
  const frame = frameOf(token);
  return (
    frame &&
    ([(x + frame.across) * frame.scale, (y + frame.down) * frame.scale, elevation * frame.unit] satisfies Point)
  );
}

export function positionOfToken(token: TokenDocument.Implementation): Position | undefined {
  const [frame, centre] = [frameOf(token), centreOfToken(token, token._source)];
  if (!frame || !centre) return undefined;
  const [{ scene, stored, scale }, [x, y, z]] = [frame, centre];
  const [size = 0, length = 0] = [stored.width, stored.height].map((squares) => squares * scene.grid.size * scale);
  // Only v14 has levels.
  const { level } = stored as { level?: string };
  return { x, y, map: scene.id ?? "", z, size, ...(length !== size && { length }), ...(level && { level }) };
}

/** The corner that puts a token's centre at a place. */
export function cornerOfToken(token: TokenDocument.Implementation, { x, y, z = 0 }: Place): Corner | undefined {
  const frame = frameOf(token);
  if (!frame) return undefined;
  const { scale, across, down, unit } = frame;
  return {
    x: Math.round(x / scale - across),
    y: Math.round(y / scale - down),
    elevation: Math.round((z / unit) * 1000) / 1000,
  };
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
