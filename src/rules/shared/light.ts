import * as v from "valibot";
import type { Choice } from "../engine/action";
import { newIntent } from "../engine/intent";
import type { ActionButton } from "../engine/ruleset";
import { OPEN } from "../engine/trace";
import { rulingOn } from "../state/settings";
import type { State } from "../state/state";
import { i18n } from "../state/text";
import { defineFieldAction, type Game, settingLabel } from "./game";
import { combatOf } from "./turns/rounds";

/** A fight's light or smoke. Each level is also the name of its setting. */

export const LIGHTS = ["twilight", "night", "darkness"] as const;
export const CLEAR = "clear";
export const lightSchema = v.picklist([CLEAR, ...LIGHTS]);

/** The light that counts for an attack: the one that it names, or else the fight's. */
export const lightFor = ({ combat }: State, named = combat?.light) => LIGHTS.find((level) => level === named);

const lightLabel = (game: Game, { settings }: State, level: string) =>
  level === CLEAR ? i18n("battlefield.clear") : settingLabel(game, settings, level);

/** The choices of light, starting with the fight's. */
export function lightChoices(game: Game, state: State): Choice[] {
  const levels = new Set([lightFor(state) ?? CLEAR, CLEAR, ...LIGHTS]);
  return [...levels].map((value) => ({ value, label: lightLabel(game, state, value) }));
}

/** Light: the GM sets it once for a fight, and every attack starts from it. */
export const lightAction = (game: Game) =>
  defineFieldAction({
    schema: v.strictObject({ level: lightSchema }),
    gmOnly: true,
    icon: "cloud-moon",
    title: () => i18n("battlefield.light"),
    form: (state) => [
      { type: "select", name: "level", label: i18n("battlefield.light"), choices: lightChoices(game, state) },
    ],
    plan: (play) => ({ numbers: [], combat: combatOf(play) }),
    run(play, { level }, { combat }) {
      const [from, to] = [combat.light ?? "", level === CLEAR ? "" : level];
      if (from !== to) play.change({ op: "light", combat: combat.id, from, to });
      play.note(i18n("battlefield.note.light", { light: lightLabel(game, play, level) }), {
        source: rulingOn("light"),
        ...OPEN,
      });
    },
  });

/** The GM's button, which says how the light is. */
export function lightButtons(game: Game, state: State): ActionButton[] {
  const level = lightFor(state);
  const label = level ? lightLabel(game, state, level) : i18n("battlefield.light");
  return state.combat ? [{ group: "gm", intent: newIntent({ do: "light" }), label, icon: "cloud-moon" }] : [];
}
