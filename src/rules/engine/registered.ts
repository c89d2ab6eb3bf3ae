import * as v from "valibot";
import { type Character, type Id, isVehicle } from "../state/state";
import { i18n } from "../state/text";
import { type Action, actionsFor } from "./action";
import { flag, parse, splitIntent, text, uncheckedIntent } from "./intent";
import type { Play } from "./play";
import { malformed } from "./refusal";
import { actionOf } from "./resolve";
import type { ActionButton, Ruleset } from "./ruleset";

/** Actions that modules add. docs/api.md describes what they are given. */

/** What a module's `run` can read and do. */
export interface ModuleExchange {
  by: Character;
  at?: Character;
  /** Whether the check succeeded. True if there is none. */
  success: boolean;
  note(text: string): void;
  damage(who: Id, amount: string | number): void;
  setStatus(who: Id, status: string, active: boolean): void;
}

/** The dot keeps a module's ids apart from ours, now and in later releases. */
const idSchema = v.object({ id: v.pipe(text, v.regex(/^[\w-]+\.[\w.-]+$/)) });

const definitionSchema = v.strictObject({
  ruleset: text,
  label: text,
  icon: v.optional(v.pipe(v.string(), v.regex(/^[a-z\d-]+$/)), "puzzle-piece"),
  target: flag,
  check: v.optional(v.looseObject({ skill: text })),
  run: v.custom<(exchange: ModuleExchange) => void>((run) => typeof run === "function"),
});
type Definition = v.InferOutput<typeof definitionSchema>;

/** Plans one of the ruleset's own actions, to run inside another's exchange. */
function planWithin(ruleset: Ruleset, play: Play, name: string, fields: object) {
  const action = actionOf(ruleset, name);
  const intent = parse(action.schema, fields);
  const plan = action.plan(play, intent);
  return { plan, run: () => action.run(play, intent, plan), action };
}

function actionFrom(ruleset: Ruleset, { label, icon, target, check, run }: Definition): Action {
  return actionsFor()({
    schema: v.looseObject({ by: text, at: target ? text : v.optional(v.never()) }),
    icon,
    rolls: !!check,
    title: (_state, { at }) =>
      at ? i18n("registered.at", { action: { text: label }, at: { who: at } }) : { text: label },
    form(state, intent) {
      const ofCheck = check && actionOf(ruleset, "check").form?.(state, { ...intent, ...check });
      const unset = (ofCheck ?? []).filter((field) => field && check && !(field.name in check));
      return [target && { type: "character", name: "at", label: i18n("registered.target") }, ...unset];
    },
    plan(play, { by, at, ...fields }) {
      for (const who of [by, at ?? []].flat()) play.get(who);
      const own = splitIntent({ ...fields, do: "check" }).fields;
      const checked = check && planWithin(ruleset, play, "check", { ...own, ...check, by });
      return { numbers: checked?.plan.numbers ?? [], checked };
    },
    run(play, { by, at }, { checked }) {
      checked?.run();
      const copyOf = (who: Id) => JSON.parse(JSON.stringify(play.get(who))) as Character;
      run({
        by: copyOf(by),
        ...(at && { at: copyOf(at) }),
        success: play.trace.findLast((line) => line.type === "test")?.tone !== "bad",
        note: (said) => play.note(i18n("registered.note", { text: { text: String(said) } }), { who: by }),
        damage: (who, damage) => planWithin(ruleset, play, "hazard", { at: [who], damage }).run(),
        setStatus(who, status, active) {
          ruleset.conditions.setStatus(play, who, status, active);
          const params = { who: { who }, status: i18n(`${ruleset.id}.status.${status}`) };
          play.note(i18n(active ? "registered.statusOn" : "registered.statusOff", params), {
            who,
            tone: active ? "bad" : "good",
          });
        },
      });
    },
    odds: (play, { checked }, knows) => checked?.action.odds?.(play, checked.plan, knows) ?? [],
  });
}

const registered: { id: string; definition: Definition }[] = [];

/** Adds a module's action to one of the rulesets. It refuses a definition that doesn't fit, naming the field. */
export function registerAction(rulesets: readonly Ruleset[], name: unknown, data: unknown): void {
  const [{ id }, definition] = [parse(idSchema, { id: name }), parse(definitionSchema, data)];
  const ruleset =
    rulesets.find((each) => each.id === definition.ruleset) ??
    malformed("refused.badField", { field: { text: "ruleset" }, value: { text: definition.ruleset } });
  if (id in ruleset.actions) malformed("registered.twice", { id: { text: id } });
  Object.assign(ruleset.actions, { [id]: actionFrom(ruleset, definition) });
  registered.push({ id, definition });
}

/** A character's buttons for the actions that modules have added. */
export const registeredButtons = (ruleset: Ruleset, character: Character): ActionButton[] =>
  registered
    .filter(({ definition }) => definition.ruleset === ruleset.id && !isVehicle(character))
    .map(({ id, definition: { label, icon } }) => ({
      group: "modules",
      intent: uncheckedIntent({ do: id, by: character.id }),
      label: { text: label },
      icon,
    }));
