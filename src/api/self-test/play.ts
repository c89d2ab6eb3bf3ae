import { dialogFields, fieldKey, prefillIntent } from "../../apps/dialog/fields";
import { localizeForUser } from "../../apps/views";
import { activeRuleset } from "../../models/world";
import { t } from "../../platform/language";
import type { DialogField } from "../../rules/core/action";
import type { Intent } from "../../rules/core/intent";
import { newIntent } from "../../rules/core/intent";
import { plan } from "../../rules/core/resolve";
import type { Id } from "../../rules/core/state";
import { entryOf, presentTurn } from "../../rules/core/turn-order";
import { ensure, until, type SelfTestStep } from "./checks";
import type { Sandbox } from "./sandbox";
import { SCRIPTS } from "./scripts";

const turnIn = ({ state }: Sandbox) => presentTurn(state, activeRuleset().canAct)?.who;

/** Foundry's own fields must mirror the rules' round. */
export async function startRound(stage: Sandbox): Promise<void> {
  await stage.play(newIntent({ do: "round" }));
  const combat = game.combats.get(stage.combat);
  ensure(combat?.round === 1 && combat.combatant?.actor?.uuid === turnIn(stage), "turn");
}

/** Fills in the dialog as a user would, naming only the stage's own characters, whoever the GM has targeted. */
function completed({ state, cast }: Sandbox, base: Intent): Intent {
  const typed = new Map<string, unknown>();
  const others = () => cast.filter((who) => ![base.by, ...typed.values()].flat().includes(who));
  const valueOf = (field: DialogField) => {
    if (field.type === "distance") return 1;
    if (field.type === "number" && !field.more && field.placeholder === undefined) return Math.max(field.min ?? 1, 1);
    if (field.type !== "character") return undefined;
    return others()
      .filter((who) => field.among?.includes(who) ?? true)
      .slice(field.many && (field.name !== "at" || !base.by) ? 0 : -1);
  };
  const unanswered = () =>
    dialogFields(state, prefillIntent(state, base, typed)).find(
      (field) => !typed.has(fieldKey(field)) && base[field.name] === undefined && valueOf(field) !== undefined,
    );
  for (let field = unanswered(); field; field = unanswered()) typed.set(fieldKey(field), valueOf(field));
  return { ...prefillIntent(state, base, typed), force: true };
}

/** Twenty more dice on each of the actor's pools, so that the next step finds the hold that it needs. */
function loaded(stage: Sandbox, intent: Intent): Intent {
  const planned = plan(activeRuleset(), stage.state, intent);
  if ("refusal" in planned) throw new Error(localizeForUser(planned.refusal.reason));
  const pools = planned.numbers.filter(({ who, sum }) => who === intent.by && sum.unit === "code");
  return { ...intent, modifiers: pools.map(({ key }) => ({ to: key, label: t("selfTest.name"), value: 60 })) };
}

function offersTo({ state }: Sandbox, who: Id | undefined) {
  const [ruleset, character] = [activeRuleset(), state.find(who ?? "")];
  return [...(character ? ruleset.buttons(state, character) : []), ...(ruleset.gmButtons?.(state) ?? [])];
}

/** Takes the id of a weapon, a wound or a check that is due from the button that a user would press. */
function asOffered(stage: Sandbox, step: Intent): Intent {
  const notice =
    activeRuleset()
      .reminder?.(stage.state)
      ?.lines.filter((line) => line.type === "offer") ?? [];
  const offers = [...offersTo(stage, step.by ?? String(step.at)), ...notice];
  return { ...offers.find(({ intent }) => intent.do === step.do)?.intent, ...step };
}

/** One of each action that is offered to whoever has the turn, or to the GM, and then the ruleset's scenes. */
export function actionTrials(stage: Sandbox): SelfTestStep[] {
  const [ruleset, [hero = "", ally = "", foe = ""]] = [activeRuleset(), stage.cast];
  const scenes = SCRIPTS[ruleset.id]?.scenes(hero, ally, foe) ?? [];
  const scripted = new Set<string>(scenes.flat().map((step) => step.do));
  const offers = offersTo(stage, turnIn(stage) ?? hero).filter(({ intent }) => !scripted.has(intent.do));
  const distinct = new Map(offers.map((offer) => [`${offer.intent.do} ${offer.item}`, offer]));
  const offered = [...distinct.values()].map(({ intent, label }): SelfTestStep => {
    return ["exchange", () => stage.playAndUndo([() => completed(stage, intent)]), localizeForUser(label)];
  });
  const played = scenes.map((scene): SelfTestStep => {
    const steps = scene.map((step) => () => loaded(stage, completed(stage, asOffered(stage, newIntent(step)))));
    return ["exchange", () => stage.playAndUndo(steps), scene.map((step) => step.do).join(", ")];
  });
  return [...offered, ...played];
}

/** Somebody is taken out of the combat under way and put back, and the referee sees to both. */
export async function tryLatecomer(stage: Sandbox): Promise<void> {
  const combat = game.combats.get(stage.combat);
  const leaver = combat?.combatants.find(({ actor }) => actor?.uuid !== turnIn(stage));
  ensure(combat && leaver?.actor, "missing");
  const { id: actorId, uuid } = leaver.actor;
  await combat.deleteEmbeddedDocuments("Combatant", [leaver.id ?? ""]);
  ensure(!entryOf(stage.state, uuid) && combat.combatant?.actor?.uuid === turnIn(stage), "turn");
  await combat.createEmbeddedDocuments("Combatant", [{ _id: foundry.utils.randomID(), actorId }], { keepId: true });
  await until(() => entryOf(stage.state, uuid));
  ensure(entryOf(stage.state, uuid), "turn");
}

/** Sets the first status that can be set by hand. Its icon must come and go with it, on this actor alone. */
export async function tryStatus(stage: Sandbox, actor: Actor.Implementation | undefined): Promise<void> {
  const ruleset = activeRuleset();
  const intent = ruleset.statusKinds
    .map(({ id }) => newIntent({ do: "status", by: actor?.uuid, status: id, active: true, force: true }))
    .find((each) => !("refusal" in plan(ruleset, stage.state, each)));
  ensure(actor && intent && CONFIG.statusEffects.some(({ id }) => id === intent.status), "icon");
  const bearers = () =>
    [...new Set([actor, ...stage.actors])].filter(({ statuses }) => statuses.has(String(intent.status)));
  await stage.playAndUndo([() => intent], (changed) => {
    ensure(changed, "unchanged");
    ensure(bearers().length === 1 && bearers()[0] === actor, "icon");
  });
  ensure(!bearers().length, "icon");
}
