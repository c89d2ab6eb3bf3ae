import * as v from "valibot";
import type { Choice } from "../engine/action";
import { newIntent, text } from "../engine/intent";
import { impossible } from "../engine/refusal";
import type { ActionButton } from "../engine/ruleset";
import { rulingOn } from "../state/settings";
import { type Character, type Id, markOf, type State } from "../state/state";
import { i18n } from "../state/text";
import { defineFieldAction, type FieldPlay, type Game, settingLabel } from "./game";
import type { FieldCharacter } from "./marks";
import { seatOf } from "./vehicles/vehicles";

/** Cover, which is a status of whoever is behind it. */

export const NO_COVER = "none";

/** The cover that a character has taken, or else that of their vehicle. */
export function coverLevelOf({ covers }: Game, state: State, character: FieldCharacter): string | undefined {
  const level = seatOf(state, character)?.vehicle.cover ?? markOf(character, "cover")?.level;
  return covers.find((each) => each === level);
}

/** The cover that counts against a shot: the one that the attack names, or else the target's own. */
export function coverAgainst(game: Game, state: State, by: Id, target: Character, named?: string | null) {
  if (named) return named === NO_COVER ? undefined : named;
  const vehicle = seatOf(state, target)?.vehicle;
  // A vehicle doesn't cover its occupants from one another.
  return vehicle && vehicle.id === seatOf(state, state.find(by))?.vehicle.id
    ? undefined
    : coverLevelOf(game, state, target);
}

export const coverLabel = (game: Game, { settings }: State, level: string) =>
  level === NO_COVER ? i18n("battlefield.inTheOpen") : settingLabel(game, settings, `${level}Cover`);

/** The choices of an attack's dialog. The first is the target's own cover, which leaves the field out. */
export function coverChoices(game: Game, state: State, by: Id, who: Id): Choice[] {
  const target = state.find(who);
  const own = (target && coverAgainst(game, state, by, target)) ?? NO_COVER;
  const others = [NO_COVER, ...game.covers].filter((level) => level !== own);
  return [own, ...others].map((level) => ({
    value: level === own ? undefined : level,
    label: coverLabel(game, state, level),
  }));
}

export function takeCover(play: FieldPlay, who: Id, level: string): void {
  requireOnFoot(play, who);
  play.clear(who, "cover");
  if (level !== NO_COVER) play.mark(who, { kind: "cover", level });
}

function requireOnFoot(play: FieldPlay, who: Id): void {
  const seat = seatOf(play, play.get(who));
  if (seat) impossible("vehicles.refused.ownCover", { who: { who }, vehicle: { who: seat.vehicle.id } });
}

/** Cover: taking it costs no action. It lasts until the character moves, or it is cleared. */
export const coverAction = (game: Game) =>
  defineFieldAction({
    schema: v.strictObject({ by: text, level: v.picklist([NO_COVER, ...game.covers]) }),
    icon: "cubes-stacked",
    title: () => i18n("battlefield.cover"),
    plan(play, { by }) {
      requireOnFoot(play, by);
      return { numbers: [] };
    },
    run(play, { by: who, level }) {
      takeCover(play, who, level);
      const params = { who: { who }, cover: coverLabel(game, play, level) };
      const text = i18n(level === NO_COVER ? "battlefield.note.leavesCover" : "battlefield.note.takesCover", params);
      play.note(text, { who, source: rulingOn("cover") });
    },
  });

/** A button for each level. That of the present one clears it. */
export function coverButtons(game: Game, state: State, character: Character): ActionButton[] {
  const own = coverLevelOf(game, state, character);
  return (seatOf(state, character) ? [] : game.covers).map((level) => ({
    group: "cover",
    intent: newIntent({ do: "cover", by: character.id, level: level === own ? NO_COVER : level }),
    label: coverLabel(game, state, level),
    hint: i18n("battlefield.hint.cover"),
    icon: "cubes-stacked",
    active: level === own,
  }));
}
