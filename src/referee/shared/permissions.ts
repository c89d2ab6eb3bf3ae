import { characterRevision } from "../../models/actors/characters";
import { actorOf } from "../../models/world/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import type { Intent } from "../../rules/engine/intent";
import type { Refusal } from "../../rules/engine/refusal";
import type { Ruleset } from "../../rules/engine/ruleset";
import type { Id } from "../../rules/state/state";
import { i18n, type I18nText } from "../../rules/state/text";
import { everyPlayer, viewerOf, type Viewer } from "../../rules/knowledge/viewer";

export const isGM = (user: string) => !!game.users.get(user)?.isGM;

/** Whether a user may act for a character. A GM may for all. */
export function owns(userId: string, who: Id): boolean {
  const user = game.users.get(userId);
  return !!user && (user.isGM || !!actorOf(who)?.testUserPermission(user, "OWNER"));
}

export const impossibleRefusal = (key: string, params?: I18nText["params"]): Refusal => ({
  kind: "impossible",
  reason: i18n(key, params),
});

/** Why a user may not send this intent at all, whatever the rules say of it. */
export function permissionRefusal(user: string, ruleset: Ruleset, intent: Intent): Refusal | undefined {
  if (isGM(user)) return undefined;
  if (!intent.by || intent.force || ruleset.actions[intent.do]?.gmOnly) return impossibleRefusal("refused.gmOnly");
  return owns(user, intent.by) ? undefined : impossibleRefusal("refused.notYours", { who: { who: intent.by } });
}

const viewers = new Map<string | undefined, Viewer>();
let viewersRevision = -1;

/** A user as the rules' views know them. With no user, it is every player at once. */
export function viewerFor(user?: string): Viewer {
  if (viewersRevision !== characterRevision()) viewers.clear();
  viewersRevision = characterRevision();
  const make = () =>
    user === undefined
      ? everyPlayer(activeRuleset(), readStateIn(""))
      : viewerOf(activeRuleset(), readStateIn(""), { user, gm: isGM(user), owns: (who) => owns(user, who) });
  const viewer = viewers.get(user) ?? make();
  viewers.set(user, viewer);
  return viewer;
}
