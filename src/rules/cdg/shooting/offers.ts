import { impossible } from "../../core/refusal";
import type { ActionButton } from "../../core/ruleset";
import { markOf } from "../../core/state";
import { i18n } from "../../core/text";
import { loseAim } from "../acting";
import type { CdgCharacter, Weapon } from "../character";
import { cdgIntent } from "../game";
import type { Switch } from "../statuses";
import { reload, unjam, workOn } from "./handling";
import type { Job } from "./marks";
import { takesBullets, weaponsOf } from "./weapons";

function offersFor(character: CdgCharacter, weapon: Weapon): (ActionButton | false)[] {
  const about = (action: Job | "attack") => ({
    group: "actions",
    item: weapon.id,
    intent: cdgIntent({ do: action, by: character.id, with: weapon.id }),
  });
  const work = (job: Job, icon: string): ActionButton => {
    const [done, rounds] = [workOn(character, job, weapon).length, weapon[`${job}Rounds`]];
    const action = i18n(`cdg.action.${job}`);
    const label = rounds > 1 ? i18n("cdg.shot.progress", { action, done, rounds }) : action;
    return {
      ...about(job),
      label,
      icon,
      hint: i18n("cdg.hint.handling", { rounds }),
      tracker: done > 0 || job === "unjam",
    };
  };
  return [
    {
      ...about("attack"),
      label: i18n(weapon.melee ? "cdg.action.attack" : "cdg.action.shoot"),
      icon: weapon.melee ? "khanda" : "gun",
    },
    weapon.jammed && work("unjam", unjam.icon),
    takesBullets(weapon) && weapon.ammo < weapon.capacity && work("reload", reload.icon),
  ];
}

export const weaponOffers = (character: CdgCharacter) =>
  weaponsOf(character).flatMap((weapon) => offersFor(character, weapon));

export const aiming: Switch = {
  tone: "good",
  holds: (state, character) => !!state.find(markOf(character, "aim")?.at ?? ""),
  labels: (_state, character) => [i18n("cdg.shot.aimingAt", { who: { who: markOf(character, "aim")?.at ?? "" } })],
  start: () => impossible("cdg.refused.aimFromSheet"),
  end: loseAim,
};
