import { clamp } from "../core/apply";
import { marksOf, type Id, type Settings, type State } from "../core/state";
import { sumOf, valueOf, type Sum } from "../core/sum";
import { i18n } from "../core/text";
import type { CdgCharacter } from "./character";
import { superiorsOf } from "./command";
import { term } from "./settings";
import { isDead } from "./vitals";

export const withinBounds = (settings: Settings, morale: number) =>
  clamp(morale, { min: Number(settings.leastMorale), max: Number(settings.mostMorale) });

export function ownChanges(character: CdgCharacter) {
  const totals = { gains: 0, losses: 0 };
  for (const { amount } of marksOf(character, "morale")) totals[amount > 0 ? "gains" : "losses"] += amount;
  return totals;
}

/** Morale: the mean of one's Command and the superior's present morale, plus one's own gains and losses. */
function moraleUnder(settings: Settings, character: CdgCharacter, superior: Sum | undefined): Sum {
  const { command } = character;
  const { gains, losses } = ownChanges(character);
  const drag = superior && Math.floor((command + superior.value) / 2) - command;
  const terms = [
    term(settings, "initialMorale", command),
    superior && term(settings, "superior", drag, i18n("cdg.morale.meanWith", { who: { who: character.superior } })),
    gains !== 0 && term(settings, "gains", gains),
    losses !== 0 && term(settings, "losses", losses),
  ];
  const cut = withinBounds(settings, valueOf(terms)) - valueOf(terms);
  return sumOf("number", [...terms, cut !== 0 && term(settings, cut > 0 ? "leastMorale" : "mostMorale", cut)]);
}

/** Reads the morale of many, working out each officer's only once. It must not outlive a change of the state. */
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
      above = moraleUnder(state.settings, superior, above);
      known.set(superior.id, above);
    }
    return moraleUnder(state.settings, character, above);
  };
}

export const moraleOf = (state: State<CdgCharacter>, character: CdgCharacter): Sum => moraleReader(state)(character);
