import type { Play } from "../../engine/play";
import { GEAR, type Gear, stockItem } from "../../state/items";
import { rulingOn } from "../../state/settings";
import type { Character, Id } from "../../state/state";
import { i18n } from "../../state/text";
import { DAY, type Interval } from "../../state/time";
import { durationText } from "../time/duration";

export const RATIONS = stockItem(GEAR, "rations");

const stacksOf = ({ items }: Character) =>
  items.filter((item): item is Gear => item.key === RATIONS.key && item.type === RATIONS.type);

/** How many rations a character has. Undefined if their sheet doesn't count any. */
export function rationsOf(character: Character): number | undefined {
  const stacks = stacksOf(character);
  return stacks.length ? stacks.reduce((total, { quantity }) => total + quantity, 0) : undefined;
}

/** What some days did to one character's rations. */
export interface Meals {
  who: Id;
  ateTheLast: boolean;
  daysWithout: number;
}

/** Supplies: each midnight that passes takes one ration from whoever counts them. */
export function eatRations(play: Play, { from, seconds, lived }: Interval, isAlive: (who: Id) => boolean): Meals[] {
  const days = Math.floor((from + seconds) / DAY) - Math.floor(from / DAY);
  return (days > 0 ? lived : []).flatMap((who) => {
    const had = rationsOf(play.get(who));
    if (had === undefined || !isAlive(who)) return [];
    let daysWithout = days;
    for (const { id: item, quantity } of stacksOf(play.get(who)))
      daysWithout += play.addAt({ who, item, field: "quantity" }, -Math.min(quantity, daysWithout), { min: 0 });
    const [eaten, source] = [days - daysWithout, rulingOn("supplies")];
    if (eaten) play.note(i18n("supplies.note.eats", { who: { who }, eaten, left: had - eaten }), { who, source });
    if (daysWithout)
      play.note(i18n("supplies.note.without", { who: { who }, time: durationText(daysWithout * DAY) }), {
        who,
        source,
        tone: "bad",
      });
    return { who, ateTheLast: had > 0 && had === eaten, daysWithout };
  });
}
