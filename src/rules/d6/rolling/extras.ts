import type { Keyed } from "../../core/answers";

/** What a character may spend on a roll is chosen under that roll's key. */
export const cojonesKey = ({ who, key }: Keyed): Keyed => ({ who, key: `${key}.cojones` });
export const pointsKey = ({ who, key }: Keyed): Keyed => ({ who, key: `${key}.points` });

/** The die of each point, from 1. */
export const pointKey = ({ who, key }: Keyed, number: number): Keyed => ({ who, key: `${key}.point${number}` });
