import type { D6State } from "./game";

/** When something that lasts "for N rounds" ends: after the rest of this round and the next N. */
export const afterRounds = ({ time, settings }: D6State, rounds: number) => time + (rounds + 1) * settings.roundSeconds;

export const isLive = ({ time }: D6State, { until }: { until: number }) => time < until;
