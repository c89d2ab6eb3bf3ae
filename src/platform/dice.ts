import type { Dice } from "../rules/dice/dice";

/** A term for each exploding die, so that each one's re-rolls stay together. */
function formulaOf({ count, sides, exploding }: Dice): string {
  const terms = Array.from({ length: exploding }, () => `1d${sides}x${sides}`);
  if (count > exploding) terms.push(`${count - exploding}d${sides}`);
  return terms.join(" + ");
}

/** Rolls with Foundry's own dice, and gives the faces in the order that the rules read them. */
export async function rollFaces(dice: Dice): Promise<number[]> {
  if (!dice.count) return [];
  const roll = await new Roll(formulaOf(dice)).evaluate({ allowInteractive: false });
  return roll.dice.flatMap((die) => die.results.map(({ result }) => result));
}
