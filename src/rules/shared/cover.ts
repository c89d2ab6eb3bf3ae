import * as v from "valibot";
import type { Choice } from "../engine/action";
import { newIntent, text } from "../engine/intent";
import { impossible } from "../engine/refusal";
import type { ActionButton } from "../engine/ruleset";
import { LINES } from "../map/sight";
import { rulingOn } from "../state/settings";
import { type Character, type Id, markOf, type State } from "../state/state";
import { i18n, type I18nText } from "../state/text";
import { defineFieldAction, type FieldPlay, type Game, settingLabel } from "./game";
import type { FieldCharacter } from "./marks";
import { hasLineOfFire, type Obstacles, obstaclesBetween } from "./shots";
import { seatOf } from "./vehicles/vehicles";

/** Cover: what the walls give, and what a character has taken. */

export const NO_COVER = "none";

/** The cover that a character has taken, or else that of their vehicle. */
export function coverLevelOf({ covers }: Game, state: State, character: FieldCharacter): string | undefined {
  const level = seatOf(state, character)?.vehicle.cover ?? markOf(character, "cover")?.level;
  return covers.find((each) => each === level);
}

/** A level of cover and, if it comes from the walls, how. */
export interface Cover {
  level?: string;
  why?: I18nText;
}

/** Cover: the best of the target's `own` and of what the walls give. */
export function bestCover({ covers }: Game, { settings }: State, { lines = 0, low }: Obstacles, own?: string): Cover {
  const byLines = [1, settings.halfCoverLines, settings.heavyCoverLines].findLastIndex(
    (least) => lines >= Number(least),
  );
  const rank = Math.max(byLines, low ? covers.indexOf("half") : -1);
  if (rank <= covers.indexOf(own ?? "")) return { level: own };
  return {
    level: covers[rank],
    why: rank === byLines ? i18n("map.lines", { lines, all: LINES }) : i18n("map.lowWall"),
  };
}

/** The cover that counts against a shot: the one that the attack names, or else the best that the target has. */
export function coverAgainst(
  game: Game,
  state: State,
  by: Id,
  target: Character,
  walls: Obstacles,
  named?: string | null,
): Cover {
  if (named) return named === NO_COVER ? {} : { level: named };
  const vehicle = seatOf(state, target)?.vehicle;
  // A vehicle doesn't cover its occupants from one another.
  if (vehicle && vehicle.id === seatOf(state, state.find(by))?.vehicle.id) return {};
  return bestCover(game, state, walls, coverLevelOf(game, state, target));
}

/** What a card calls some cover that comes from the walls. */
export const labelOfCover = ({ id }: Game, { level, why }: Cover) =>
  why && i18n("map.coverFrom", { cover: i18n(`${id}.term.${level}Cover`), why });

export const coverLabel = (game: Game, { settings }: State, level: string) =>
  level === NO_COVER ? i18n("battlefield.inTheOpen") : settingLabel(game, settings, `${level}Cover`);

/** An attack's choice of cover. It starts from the best that the target has, which leaves the field out. */
export function coverField(game: Game, state: State, by: Id, who: Id) {
  const [target, walls] = [state.find(who), obstaclesBetween(state, by, who)];
  const cover = target && hasLineOfFire(walls) ? coverAgainst(game, state, by, target, walls) : {};
  const own = cover.level ?? NO_COVER;
  const choices: Choice[] = [...new Set([own, NO_COVER, ...game.covers])].map((level) => ({
    value: level === own ? undefined : level,
    label: hasLineOfFire(walls) || level !== own ? coverLabel(game, state, level) : i18n("map.noLine"),
  }));
  return { type: "select" as const, who, choices, note: labelOfCover(game, cover), more: !cover.level };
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
