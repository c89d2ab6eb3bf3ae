import { folded } from "../rules/state/text";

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
