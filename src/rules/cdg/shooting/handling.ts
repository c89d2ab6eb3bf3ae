import * as v from "valibot";
import { text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import { act, requireAble } from "../acting";
import type { CdgCharacter, Weapon } from "../character";
import { defineAction, type CdgPlay } from "../game";
import { sourceOf } from "../settings";
import type { Job } from "./marks";
import { requireWeapon, takesBullets, weaponIn } from "./weapons";

export const workOn = (character: CdgCharacter, job: Job, { id }: Weapon) =>
  marksOf(character, "work").filter((mark) => mark.job === job && mark.weapon === id);

interface Task {
  icon: string;
  require(play: CdgPlay, weapon: Weapon): void;
  finish(play: CdgPlay, who: Id, weapon: Weapon): void;
}

/** Jams: each job takes the weapon's number of rounds, one action each, and progress is kept. */
const handling = (job: Job, task: Task) =>
  defineAction({
    schema: v.strictObject({ by: text, with: text }),
    icon: task.icon,
    title(state, intent) {
      const [weapon, action] = [weaponIn(state, intent), i18n(`cdg.action.${job}`)];
      return weapon ? i18n("cdg.action.on", { action, who: nameOfItem(weapon) }) : action;
    },
    plan(play, { by, with: reference }) {
      const weapon = requireWeapon(play.get(by), reference);
      task.require(play, weapon);
      requireAble(play, by, "action");
      return { numbers: [], weapon };
    },
    run(play, { by: who }, { weapon }) {
      act(play, who, "action");
      const [work, rounds] = [workOn(play.get(who), job, weapon), weapon[`${job}Rounds`]];
      const params = { weapon: nameOfItem(weapon), done: work.length + 1, rounds };
      const source = sourceOf("handling");
      if (params.done < rounds) {
        play.mark(who, { kind: "work", job, weapon: weapon.id });
        return play.note(i18n("cdg.note.progress", params), { who, source });
      }
      for (const { id } of work) play.unmark(who, id);
      task.finish(play, who, weapon);
      play.note(i18n(`cdg.note.${job}`, params), { who, tone: "good", source });
    },
  });

export const unjam = handling("unjam", {
  icon: "wrench",
  require: (_play, weapon) => weapon.jammed || impossible("cdg.refused.notJammed", { weapon: nameOfItem(weapon) }),
  finish: (play, who, { id: item }) => play.set({ who, item, field: "jammed" }, false),
});

export const reload = handling("reload", {
  icon: "arrows-rotate",
  require(play, weapon) {
    const name = { weapon: nameOfItem(weapon) };
    if (!takesBullets(weapon) || weapon.ammo >= weapon.capacity) impossible("cdg.refused.full", name);
    if (weapon.magazines === 0) play.forbid("cdg.refused.noMagazine", name);
  },
  finish(play, who, { id: item, capacity, magazines }) {
    play.add({ who, item, field: "ammo" }, capacity, { min: 0, max: capacity });
    if (magazines) play.add({ who, item, field: "magazines" }, -1);
  },
});

/** Shooting: aiming helps the next action, if that is an attack on the same target. */
export const aim = defineAction({
  schema: v.strictObject({ by: text, at: text }),
  icon: "bullseye",
  title: (_state, { at }) => (at ? i18n("cdg.shot.aimingAt", { who: { who: at } }) : i18n("cdg.action.aim")),
  form: () => [{ type: "character", name: "at", label: i18n("cdg.field.target") }],
  plan(play, { by, at }) {
    if (play.get(at).id === by) impossible("cdg.refused.ownTarget", { who: { who: by } });
    requireAble(play, by, "action");
    return { numbers: [] };
  },
  run(play, { by: who, at }) {
    act(play, who, "action");
    play.mark(who, { kind: "aim", at });
    play.note(i18n("cdg.note.aims", { who: { who }, at: { who: at }, modifier: play.settings.aim }), {
      who,
      source: sourceOf("aim"),
    });
  },
});
