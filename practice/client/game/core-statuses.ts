/** A few of the statuses that Foundry lists before any system loads, under its ids. */
export const coreStatuses = () =>
  ["dead", "unconscious", "stun", "prone", "bleeding", "blind", "poison", "invisible"].map((id) => ({
    id,
    name: `PRACTICE.statuses.${id}`,
    img: `icons/svg/${id}.svg`,
  }));
