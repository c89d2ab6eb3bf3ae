import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { MINUTE, timedFor } from "../../state/time";
import { type D6Play, forRounds } from "../define";
import { resolveTest } from "../rolling/difficulty";
import { type PlannedRoll, planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { term } from "../settings";
import { knockOut, stun } from "./stunned";

/** Stun: the victim's Stamina roll. Plan it before applying the wound, whose penalty it doesn't take. */
export const planStamina = (play: D6Play, who: Id, suffix: string) =>
  planRoll(play, { who, key: `stamina${suffix}`, skill: "stamina", mandatory: true });

/** Stun: Stamina against the rolled damage. A scratch dazes and a wound knocks out, for longer the worse it fails. */
export function rollAgainstStun(play: D6Play, stamina: PlannedRoll, damage: number, wounded: boolean): void {
  const { who, key } = stamina;
  const { settings } = play;
  const sum = play.total({ who, key: `${key}.difficulty` }, [term(settings, "stunDifficulty", damage)]);
  const total = makeRoll(play, stamina, sum.value).total.value;
  if (resolveTest(play, "stamina", total, { who, key: `${key}.difficulty`, title: i18n("d6.term.difficulty"), sum }))
    return;
  const { value, rule, origin } = term(settings, wounded ? "unconsciousMinutes" : "stunnedRounds");
  const count = (sum.value - total) * value;
  if (wounded) knockOut(play, who, timedFor(play, count * MINUTE));
  else stun(play, who, forRounds(play, count));
  const text = i18n(wounded ? "d6.note.unconscious" : "d6.note.stunned", { who: { who }, count });
  play.note(text, { who, tone: "bad", source: { rule, origin } });
}
