import { clamp } from "../../engine/apply";
import { marksOf, type Id, type Settings, type State } from "../../state/state";
import { sumOf, valueOf, type Sum } from "../../dice/sum";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { isDead } from "../character/vitals";
import { superiorsOf } from "../command/chain";
import { term } from "../settings";

export const clampMorale = (settings: Settings, morale: number) =>
  clamp(morale, { min: Number(settings.leastMorale), max: Number(settings.mostMorale) });

/** The totals of a character's own morale marks. `losses` is negative. */
export function gainsAndLosses(character: CdgCharacter) {
  const totals = { gains: 0, losses: 0 };
  for (const { amount } of marksOf(character, "morale")) totals[amount > 0 ? "gains" : "losses"] += amount;
  return totals;
}

/** Morale: the mean of one's Command and the superior's present morale, plus one's own gains and losses. */
function moraleWithSuperior(settings: Settings, character: CdgCharacter, superior: Sum | undefined): Sum {
  const { command } = character;
  const { gains, losses } = gainsAndLosses(character);
  const superiorShare = superior && Math.floor((command + superior.value) / 2) - command;
  const terms = [
    term(settings, "initialMorale", command),
    superior &&
      term(settings, "superior", superiorShare, i18n("cdg.morale.meanWith", { who: { who: character.superior } })),
    gains !== 0 && term(settings, "gains", gains),
    losses !== 0 && term(settings, "losses", losses),
  ];
  const clamped = clampMorale(settings, valueOf(terms)) - valueOf(terms);
  return sumOf("number", [
    ...terms,
    clamped !== 0 && term(settings, clamped > 0 ? "leastMorale" : "mostMorale", clamped),
  ]);
}

/**
 * Gives a function that reads anyone's morale, working out each officer's only once. Make a new one after any change to
 * the state.
 */
export function moraleReader(state: State<CdgCharacter>): (character: CdgCharacter) => Sum {
  const known = new Map<Id, Sum>();
  return (character) => {
    const unread: CdgCharacter[] = [];
    let above: Sum | undefined;
    for (const superior of superiorsOf(state, character)) {
      above = known.get(superior.id);
      if (above || isDead(superior)) break;
      unread.push(superior);
    }
    for (const superior of unread.reverse()) {
      above = moraleWithSuperior(state.settings, superior, above);
      known.set(superior.id, above);
    }
    return moraleWithSuperior(state.settings, character, above);
  };
}

export const moraleOf = (state: State<CdgCharacter>, character: CdgCharacter): Sum => moraleReader(state)(character);
