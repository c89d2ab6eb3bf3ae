import { armourOf, findIn, headingOf, isDetail, isStatName, statIdOf, weaponOf } from "../vocabulary";
import type { Fragment } from "./fragment";

const MAX_STEPS_BACK = 5;

const namesEquipment = ({ label }: Fragment) => !!(findIn(weaponOf, label) ?? findIn(armourOf, label));

/** Gives a value with no label of its own, as in `Pistola (16 balas, daño 3D+2)`, the name that came before it. */
export function labelUnlabelledValues(fragments: Fragment[]): Fragment[] {
  const joined: Fragment[] = [];
  for (const fragment of fragments) {
    const isProtection = headingOf(fragment.label) === "armour" && (fragment.bracketed || fragment.gap === " ");
    const unlabelled = !!fragment.value && (!fragment.label || isProtection);
    const recent = unlabelled ? joined.slice(-MAX_STEPS_BACK) : [];
    const sinceLastValue = recent.slice(recent.findLastIndex(({ value, label }) => value && !isDetail(label)) + 1);
    const plainText = sinceLastValue.filter(({ value }) => !value);
    const unbracketed = plainText.findLast(({ bracketed }) => !bracketed);
    const labelSource = fragment.bracketed ? unbracketed : (plainText.findLast(namesEquipment) ?? unbracketed);
    const skill = recent.at(-1);
    if (labelSource && (fragment.dice || isStatName(labelSource.label) || fragment.value.endsWith("%"))) {
      const { value, dice, damage } = fragment;
      const heading = isProtection ? "armour" : labelSource.heading;
      joined[joined.lastIndexOf(labelSource)] = {
        ...labelSource,
        value,
        dice,
        damage,
        heading,
        typed: `${labelSource.typed} ${fragment.typed}`,
      };
    } else if (
      skill?.value &&
      fragment.dice &&
      (fragment.damage || !skill.dice) &&
      (!skill.dice || namesEquipment(skill))
    ) {
      // A weapon's damage after its skill, as in `Pistola 55% (1D10)`.
      if (skill.dice && !skill.damage) joined[joined.length - 1] = { ...skill, heading: "skills" };
      joined.push({ ...fragment, label: skill.label, damage: true });
    } else if (
      !fragment.label &&
      /^(BD|DB)\+/.test(fragment.value) &&
      (!fragment.bracketed || statIdOf.d6(skill?.label ?? "") === "strength")
    ) {
      // The damage bonus by itself, as in `Fuerza 3D (BD+2D)`.
      joined.push({ ...fragment, label: "BD", value: fragment.value.slice("BD".length) });
    } else joined.push(fragment);
  }
  return joined;
}
