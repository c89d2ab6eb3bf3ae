import { fieldsOf, keyOf, prefilled } from "../../apps/dialog/fields";
import { voice } from "../../apps/views";
import { activeRuleset } from "../../models/world";
import type { Field } from "../../rules/core/action";
import type { Intent } from "../../rules/core/intent";
import { presentTurn } from "../../rules/core/order";
import { plan } from "../../rules/core/resolve";
import { ensure, Skipped, type Trial } from "./checks";
import type { Stage } from "./stage";

const turnIn = ({ state }: Stage) => presentTurn(state, activeRuleset().isFit)?.who;

/** Foundry's own fields must mirror the rules' round. */
export async function startRound(stage: Stage): Promise<void> {
  await stage.play({ do: "round" });
  const combat = game.combats.get(stage.combat);
  ensure(combat?.round === 1 && combat.combatant?.actor?.uuid === turnIn(stage), "turn");
}

/** Fills in the dialog as a user would, naming only the stage's own characters, whoever the GM has targeted. */
function completed({ state, cast }: Stage, base: Intent): Intent {
  const typed = new Map<string, unknown>();
  const others = () => cast.filter((who) => ![base.by, ...typed.values()].flat().includes(who));
  const valueOf = (field: Field) => {
    if (field.type === "distance") return 1;
    if (field.type === "number" && !field.more && field.placeholder === undefined) return Math.max(field.min ?? 1, 1);
    if (field.type !== "character") return undefined;
    return others()
      .filter((who) => field.among?.includes(who) ?? true)
      .slice(field.many && field.name !== "at" ? 0 : -1);
  };
  const unanswered = () =>
    fieldsOf(state, prefilled(state, base, typed)).find(
      (field) => !typed.has(keyOf(field)) && base[field.name] === undefined && valueOf(field) !== undefined,
    );
  for (let field = unanswered(); field; field = unanswered()) typed.set(keyOf(field), valueOf(field));
  return { ...prefilled(state, base, typed), force: true };
}

/** The rules may find nothing to do on so bare a stage, such as no wound to treat. */
async function tryAction(stage: Stage, offered: Intent): Promise<void> {
  const intent = completed(stage, offered);
  const planned = plan(activeRuleset(), stage.state, intent);
  if ("refusal" in planned) throw new Skipped(voice(planned.refusal.reason));
  await stage.playAndUndo(intent);
}

/** One of each action that is offered to whoever has the turn, or to the GM. */
export function actionTrials(stage: Stage): Trial[] {
  const [ruleset, { state }] = [activeRuleset(), stage];
  const character = state.find(turnIn(stage) ?? stage.cast[0] ?? "");
  const offers = [...(character ? ruleset.offers(state, character) : []), ...(ruleset.tools?.(state) ?? [])];
  const distinct = new Map(offers.map((offer) => [`${offer.intent.do} ${offer.item}`, offer]));
  return [...distinct.values()].map(({ intent, label }) => ["exchange", () => tryAction(stage, intent), voice(label)]);
}

/** Sets the first status that can be set by hand. Its icon must come and go with it, on this actor alone. */
export async function tryStatus(stage: Stage, actor: Actor.Implementation | undefined): Promise<void> {
  const ruleset = activeRuleset();
  const intent = ruleset.statusKinds
    .map(({ id }) => ({ do: "status", by: actor?.uuid, status: id, active: true, force: true }))
    .find((each) => !("refusal" in plan(ruleset, stage.state, each)));
  ensure(actor && intent && CONFIG.statusEffects.some(({ id }) => id === intent.status), "icon");
  const bearers = () => [...new Set([actor, ...stage.actors])].filter(({ statuses }) => statuses.has(intent.status));
  await stage.playAndUndo(intent, (changed) => {
    ensure(changed, "unchanged");
    ensure(bearers().length === 1 && bearers()[0] === actor, "icon");
  });
  ensure(!bearers().length, "icon");
}
