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

interface Dice3d {
  show(data: object, user: unknown, synchronize: boolean): Promise<unknown>;
}

/** If the dice never land, the result shows anyway. */
const LONGEST_MS = 4000;
const SHAPES = [4, 6, 8, 10, 12, 20];

const dice3d = () => (game as { dice3d?: Dice3d }).dice3d;

export const hasDiceSoNice = () => game.ready && !!dice3d();

function diceFor(sides: number, face: number): object[] {
  const die = (type: string, result: number, more = {}) => ({
    type,
    result,
    resultLabel: result,
    vectors: [],
    options: {},
    ...more,
  });
  if (sides !== 100) return SHAPES.includes(sides) ? [die(`d${sides}`, face)] : [];
  return [die("d100", Math.floor(face / 10) % 10, { d100Result: face }), die("d10", face % 10, { d100Result: face })];
}

/** Throws faces that are already known, on this client alone, since each viewer may see different rolls. */
export async function animate(rolls: readonly { sides: number; faces: readonly number[] }[]): Promise<void> {
  const dice = rolls.flatMap(({ sides, faces }) => faces.flatMap((face) => diceFor(sides, face)));
  const landed = Promise.resolve().then(() => dice3d()?.show({ throws: [{ dice }] }, game.user, false));
  await Promise.race([landed.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, LONGEST_MS))]);
}
