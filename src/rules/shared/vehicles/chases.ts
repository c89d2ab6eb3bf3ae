import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { type Intent, newIntent, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { ActionButton } from "../../engine/ruleset";
import type { TrackLine } from "../../engine/trace";
import { rulingOn } from "../../state/settings";
import { type Id, isVehicle, marksOf, type State } from "../../state/state";
import { type DisplayText, i18n, type I18nText, secretOf } from "../../state/text";
import type { FieldPlay } from "../game";
import { type ChaseMark, type Distance, DISTANCES, type FieldCharacter } from "../marks";
import { driverOf, seatOf } from "./vehicles";

/** The distance track of a chase. Each game rolls for the winner of a round. */

/** A long chase shows only its latest rounds. */
const MAX_DRAWN = 10;

export const CHASE_STARTS = ["contact", "short", "medium", "long"] as const;
type Start = (typeof CHASE_STARTS)[number];

/**
 * A `distance` starts a new chase. `follows` is the id of the chase mark for which a button was made, so that an old
 * button can't play a second round.
 */
export const chaseSchema = v.object({
  by: text,
  at: text,
  distance: v.optional(v.picklist(CHASE_STARTS)),
  follows: v.optional(text),
});
type ChaseIntent = v.InferOutput<typeof chaseSchema>;

/** The chase of this quarry that is still going on. */
export function ongoingChase(pursuer: FieldCharacter | undefined, at: Id | undefined): ChaseMark | undefined {
  const latest = pursuer && marksOf(pursuer, "chase").findLast((mark) => mark.at === at);
  return latest?.over ? undefined : latest;
}

/** Whom a chase is after: a character, or the driver of a vehicle. */
export const quarryOf = (state: State, at: Id) => (isVehicle(state.find(at)) ? driverOf(state, at) : at);

/** Stores a chase's new state, in place of the one that it follows and of any older chase of that quarry. */
function recordChase(play: FieldPlay, by: Id, chase: Omit<ChaseMark, "id">, follows?: ChaseMark): string {
  if (follows) play.unmark(by, follows.id);
  play.unmarkAll(by, (mark) => mark.kind === "chase" && mark.at === chase.at);
  return play.mark(by, chase);
}

/** A round of a chase, before its dice. */
interface ChaseRound extends Pick<ChaseMark, "at" | "skill" | "against"> {
  by: Id;
  from: Distance;
  ongoing?: ChaseMark;
}

/** A game's chases. Their texts are below the language key `words`, and `ramLabel` names the ram. */
export class Chases {
  constructor(
    private readonly words: string,
    private readonly ramLabel: DisplayText,
  ) {}

  private say(key: string, params?: I18nText["params"]) {
    return i18n(`${this.words}.${key}`, params);
  }

  private distanceName(distance: Distance) {
    return this.say(`distance.${distance}`);
  }

  distanceField(start: Start, ongoing: ChaseMark | undefined): DialogField {
    const starts = CHASE_STARTS.filter((each) => ongoing ?? each !== start).map((value) => ({
      value,
      label: ongoing ? this.say("anew", { distance: this.distanceName(value) }) : this.distanceName(value),
    }));
    const usual = ongoing
      ? this.say("goesOn", { distance: this.distanceName(ongoing.distance) })
      : this.distanceName(start);
    const choices = [{ value: undefined, label: usual }, ...starts];
    return {
      type: "select",
      name: "distance",
      label: this.say("distanceField"),
      hint: this.say("distanceHint"),
      choices,
    };
  }

  /** Who chases whom, and from what distance. */
  planRound(play: FieldPlay, intent: ChaseIntent, start: Start) {
    const { by, distance, follows } = intent;
    const at =
      quarryOf(play, play.get(intent.at).id) ??
      impossible("vehicles.refused.noDriver", { vehicle: { who: intent.at } });
    const ongoing = distance ? undefined : ongoingChase(play.get(by), at);
    if (follows && follows !== ongoing?.id) impossible(`${this.words}.refused.roundPlayed`);
    const vehicle = seatOf(play, play.get(by))?.vehicle.id;
    if (by !== at && vehicle && vehicle === seatOf(play, play.get(at))?.vehicle.id)
      impossible("vehicles.refused.sameVehicle");
    return { by, at, ongoing, from: ongoing?.distance ?? distance ?? start };
  }

  /** The card's drawing of the distance in each round. */
  private trackLine(by: Id, { at, before, distance }: Omit<ChaseMark, "id">): TrackLine {
    const rows = [...before, distance].map((each, round) => ({
      label: round || this.say("start"),
      stop: DISTANCES.indexOf(each),
    }));
    return {
      type: "track",
      only: secretOf("presence", by),
      title: this.say("track"),
      from: { label: { who: by }, icon: "truck-pickup" },
      to: { label: { who: at }, icon: "car-side" },
      stops: DISTANCES.map((each) => this.distanceName(each)),
      rows: rows.slice(-MAX_DRAWN),
    };
  }

  /** Chases: the pursuer's win closes the distance one step, and the quarry's opens it. Nothing is closer than contact. */
  finishRound(play: FieldPlay, { by, at, skill, against, from, ongoing }: ChaseRound, winner: Id | undefined): void {
    const distance = DISTANCES[DISTANCES.indexOf(from) + Number(winner === at) - Number(winner === by)] ?? from;
    const [before, over] = [[...(ongoing?.before ?? []), from], distance === "escaped"];
    const now = { kind: "chase", at, distance, before, skill, against, over } as const;
    const follows = recordChase(play, by, now, ongoing);
    play.trace.push(this.trackLine(by, now));
    const news = over || distance === "contact" ? distance : distance === from ? "holds" : "moves";
    play.note(
      this.say(`chase.${news}`, { by: { who: by }, at: { who: at }, distance: this.distanceName(distance) }),
      play.forActor,
    );

    const offer = (label: DisplayText, intent: Intent) => play.trace.push({ type: "offer", who: by, label, intent });
    if (!over) offer(this.say("nextRound"), newIntent({ do: "chase", by, at, follows }));
    if (distance === "contact") offer(this.ramLabel, newIntent({ do: "ram", by, at, follows }));
  }

  /** Refuses a ram unless the pursuer is in contact. Gives the function that ends the chase. */
  planRam(play: FieldPlay, { by, at, follows }: Omit<ChaseIntent, "distance">): () => void {
    const parties = { by: { who: by }, at: { who: play.get(at).id } };
    const ongoing = ongoingChase(play.get(by), at) ?? impossible(`${this.words}.refused.noChase`, parties);
    if (follows && follows !== ongoing.id) impossible(`${this.words}.refused.roundPlayed`);
    if (ongoing.distance !== "contact") play.forbid(`${this.words}.refused.tooFar`, parties);
    return () => {
      recordChase(play, by, { ...ongoing, over: true }, ongoing);
      play.note(this.say("rammed", parties), { who: at, tone: "bad", source: rulingOn("chases") });
    };
  }

  /** The buttons to go on with each of a pursuer's chases, or to ram. */
  buttons(state: State, pursuer: FieldCharacter, group: string): ActionButton[] {
    const ongoing = marksOf(pursuer, "chase").filter(
      (mark) => mark === ongoingChase(pursuer, mark.at) && state.find(mark.at),
    );
    return ongoing.flatMap(({ id: follows, at, distance }) => {
      const button = (action: "chase" | "ram", label: string, icon: string): ActionButton => ({
        group,
        intent: newIntent({ do: action, by: pursuer.id, at, follows }),
        label: this.say(label, { at: { who: at }, distance: this.distanceName(distance) }),
        hint: this.say(`hint.${action}`),
        icon,
      });
      return [
        button("chase", "keepChasing", "car-side"),
        ...(distance === "contact" ? [button("ram", "ramAt", "car-burst")] : []),
      ];
    });
  }
}
