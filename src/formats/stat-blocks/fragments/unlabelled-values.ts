import type { Piece } from "./parser";
import { armourOf, findIn, headingOf, isDetail, isTerm, termOf, weaponOf } from "../vocabulary";

const MOST_STEPS_BACK = 5;

const namesArm = ({ label }: Piece) => !!(findIn(weaponOf, label) ?? findIn(armourOf, label));

/** Gives a value with no label of its own, as in `Pistola (16 balas, daño 3D+2)`, the name that came before it. */
export function withOwners(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const protects = headingOf(piece.label) === "armour" && (piece.bracketed || piece.gap === " ");
    const orphan = !!piece.value && (!piece.label || protects);
    const recent = orphan ? joined.slice(-MOST_STEPS_BACK) : [];
    const loose = recent.slice(recent.findLastIndex(({ value, label }) => value && !isDetail(label)) + 1);
    const free = loose.filter(({ value }) => !value);
    const outside = free.findLast(({ bracketed }) => !bracketed);
    const owner = piece.bracketed ? outside : (free.findLast(namesArm) ?? outside);
    const skill = recent.at(-1);
    if (owner && (piece.dice || isTerm(owner.label) || piece.value.endsWith("%"))) {
      const { value, dice, damage } = piece;
      const under = protects ? "armour" : owner.under;
      joined[joined.lastIndexOf(owner)] = {
        ...owner,
        value,
        dice,
        damage,
        under,
        typed: `${owner.typed} ${piece.typed}`,
      };
    } else if (skill?.value && piece.dice && (piece.damage || !skill.dice) && (!skill.dice || namesArm(skill))) {
      if (skill.dice && !skill.damage) joined[joined.length - 1] = { ...skill, under: "skills" };
      joined.push({ ...piece, label: skill.label, damage: true });
    } else if (
      !piece.label &&
      /^(BD|DB)\+/.test(piece.value) &&
      (!piece.bracketed || termOf.d6(skill?.label ?? "") === "strength")
    ) {
      joined.push({ ...piece, label: "BD", value: piece.value.slice("BD".length) });
    } else joined.push(piece);
  }
  return joined;
}
