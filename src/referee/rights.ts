import { actorOf } from "../models/roster";
import type { Intent } from "../rules/core/intent";
import type { Refusal } from "../rules/core/refusal";
import type { Ruleset } from "../rules/core/ruleset";
import type { Id } from "../rules/core/state";
import { say, type Message } from "../rules/core/words";
import type { Need } from "../rules/core/answers";

export const isGM = (user: string) => !!game.users.get(user)?.isGM;

export function owns(userId: string, who: Id): boolean {
  const user = game.users.get(userId);
  return !!user && (user.isGM || !!actorOf(who)?.testUserPermission(user, "OWNER"));
}

/** Who must be owned to answer. */
export const answererOf = (need: Need) => (need.type === "roll" ? need.by : need.who);

export const denial = (key: string, params?: Message["params"]): Refusal => ({
  kind: "impossible",
  reason: say(key, params),
});

/** Why a user may not send this intent at all, whatever the rules say of it. */
export function deniedTo(user: string, ruleset: Ruleset, intent: Intent): Refusal | undefined {
  if (isGM(user)) return undefined;
  if (!intent.by || intent.force || ruleset.actions[intent.do]?.gmOnly) return denial("refused.gmOnly");
  return owns(user, intent.by) ? undefined : denial("refused.notYours", { who: { who: intent.by } });
}
