import { MAX_ROUNDS, type Tally } from "../rules/shared/squads/rehearsal";
import type { Ruleset } from "../rules/engine/ruleset";
import { nameOfSide } from "../rules/shared/squads/sides";
import { i18n } from "../rules/state/text";

/** A rehearsal's results as shares of its fights, with their labels. The window and the command both show this. */
export function summaryOfRehearsal({ fights, sides, draws, rounds, pcs }: Tally) {
  return {
    fights,
    winners: [
      ...sides.map((side) => ({ id: side.id, label: nameOfSide(side), share: side.wins / fights })),
      { id: "nobody", label: i18n("rehearsal.draw"), share: draws / fights },
    ],
    meanRounds: rounds.reduce((sum, count, index) => sum + count * (index + 1), 0) / fights,
    rounds: rounds.map((count, index) => ({ round: index + 1, share: count / fights })),
    pcs: pcs.map(({ who, fell, died }) => ({ who, falls: fell / fights, dies: died / fights })),
    /** Half the width of a 95% interval for a share near one half, which is the widest. */
    margin: 0.98 / Math.sqrt(fights),
  };
}

/** What a rehearsal takes for granted. */
export const assumptionsOf = ({ id }: Ruleset, onMap: boolean) => [
  i18n("rehearsal.assumes.atWill"),
  i18n(onMap ? "rehearsal.assumes.map" : "rehearsal.assumes.noMap"),
  i18n(`${id}.rehearsal`),
  i18n("rehearsal.assumes.end", { rounds: MAX_ROUNDS }),
];
