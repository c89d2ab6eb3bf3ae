import { fieldsOf, keyOf, prefilled } from "../../apps/dialog/fields";
import { voice } from "../../apps/views";
import { activeRuleset } from "../../models/world";
import { createEmbedded, deleteEmbedded } from "../../platform/documents";
import { t } from "../../platform/language";
import type { Field } from "../../rules/core/action";
import type { Intent } from "../../rules/core/intent";
import { entryOf, presentTurn } from "../../rules/core/order";
import { plan } from "../../rules/core/resolve";
import type { Id } from "../../rules/core/state";
import { ensure, until, type Trial } from "./checks";
import { SCRIPTS } from "./scripts";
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
      .slice(field.many && (field.name !== "at" || !base.by) ? 0 : -1);
  };
  const unanswered = () =>
    fieldsOf(state, prefilled(state, base, typed)).find(
      (field) => !typed.has(keyOf(field)) && base[field.name] === undefined && valueOf(field) !== undefined,
    );
  for (let field = unanswered(); field; field = unanswered()) typed.set(keyOf(field), valueOf(field));
  return { ...prefilled(state, base, typed), force: true };
}

/** Twenty more dice on each of the actor's pools, so that the next step finds the hold that it needs. */
function loaded(stage: Stage, intent: Intent): Intent {
  const planned = plan(activeRuleset(), stage.state, intent);
  if ("refusal" in planned) throw new Error(voice(planned.refusal.reason));
  const pools = planned.figures.filter(({ who, sum }) => who === intent.by && sum.unit === "code");
  return { ...intent, modifiers: pools.map(({ key }) => ({ to: key, label: t("selfTest.name"), value: 60 })) };
}

function offersTo({ state }: Stage, who: Id | undefined) {
  const [ruleset, character] = [activeRuleset(), state.find(who ?? "")];
  return [...(character ? ruleset.offers(state, character) : []), ...(ruleset.tools?.(state) ?? [])];
}

/** Takes the id of a weapon, a wound or a check that is due from the button that a user would press. */
function asOffered(stage: Stage, step: Intent): Intent {
  const notice =
    activeRuleset()
      .notice?.(stage.state)
      ?.lines.filter((line) => line.type === "offer") ?? [];
  const offers = [...offersTo(stage, step.by ?? String(step.at)), ...notice];
  return { ...offers.find(({ intent }) => intent.do === step.do)?.intent, ...step };
}

/** One of each action that is offered to whoever has the turn, or to the GM, and then the ruleset's scenes. */
export function actionTrials(stage: Stage): Trial[] {
  const [ruleset, [hero = "", ally = "", foe = ""]] = [activeRuleset(), stage.cast];
  const scenes = SCRIPTS[ruleset.id]?.scenes(hero, ally, foe) ?? [];
  const scripted = new Set(scenes.flat().map((step) => step.do));
  const offers = offersTo(stage, turnIn(stage) ?? hero).filter(({ intent }) => !scripted.has(intent.do));
  const distinct = new Map(offers.map((offer) => [`${offer.intent.do} ${offer.item}`, offer]));
  const offered = [...distinct.values()].map(({ intent, label }): Trial => {
    return ["exchange", () => stage.playAndUndo([() => completed(stage, intent)]), voice(label)];
  });
  const played = scenes.map((scene): Trial => {
    const steps = scene.map((step) => () => loaded(stage, completed(stage, asOffered(stage, step))));
    return ["exchange", () => stage.playAndUndo(steps), scene.map((step) => step.do).join(", ")];
  });
  return [...offered, ...played];
}

/** Somebody is taken out of the combat under way and put back, and the referee sees to both. */
export async function tryLatecomer(stage: Stage): Promise<void> {
  const combat = game.combats.get(stage.combat);
  const leaver = combat?.combatants.find(({ actor }) => actor?.uuid !== turnIn(stage));
  ensure(combat && leaver?.actor, "missing");
  const { id: actorId, uuid } = leaver.actor;
  await deleteEmbedded(combat, "Combatant", [leaver.id ?? ""]);
  ensure(!entryOf(stage.state, uuid) && combat.combatant?.actor?.uuid === turnIn(stage), "turn");
  await createEmbedded(combat, "Combatant", [{ _id: foundry.utils.randomID(), actorId }]);
  await until(() => entryOf(stage.state, uuid));
  ensure(entryOf(stage.state, uuid), "turn");
}

/** Sets the first status that can be set by hand. Its icon must come and go with it, on this actor alone. */
export async function tryStatus(stage: Stage, actor: Actor.Implementation | undefined): Promise<void> {
  const ruleset = activeRuleset();
  const intent = ruleset.statusKinds
    .map(({ id }) => ({ do: "status", by: actor?.uuid, status: id, active: true, force: true }))
    .find((each) => !("refusal" in plan(ruleset, stage.state, each)));
  ensure(actor && intent && CONFIG.statusEffects.some(({ id }) => id === intent.status), "icon");
  const bearers = () => [...new Set([actor, ...stage.actors])].filter(({ statuses }) => statuses.has(intent.status));
  await stage.playAndUndo([() => intent], (changed) => {
    ensure(changed, "unchanged");
    ensure(bearers().length === 1 && bearers()[0] === actor, "icon");
  });
  ensure(!bearers().length, "icon");
}
