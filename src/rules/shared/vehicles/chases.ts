import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { type Intent, newIntent, text } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { impossible } from "../../engine/refusal";
import type { ActionButton } from "../../engine/ruleset";
import type { TrackLine } from "../../engine/trace";
import { rulingOn } from "../../state/settings";
import { type Id, isVehicle, marksOf, type State } from "../../state/state";
import { type DisplayText, i18n, type I18nText, secretOf } from "../../state/text";
import { defineFieldAction, type FieldPlay } from "../game";
import { type ChaseMark, type Distance, DISTANCES, type FieldCharacter } from "../marks";
import { driverOf, seatOf, withOccupants } from "./vehicles";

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

/** Who is in a chase for a character: their vehicle, or else they are. */
export const runnerOf = (state: State, who: Id) => seatOf(state, state.find(who))?.vehicle.id ?? who;

/** A chase that is still going on, and whose mark it is. */
type Ongoing = ChaseMark & { owner: Id };

/** A runner with those in it, since a chase that began on foot goes on in a vehicle. */
const crewOf = (state: State, runner: Id) => (isVehicle(state.find(runner)) ? withOccupants(state, runner) : [runner]);

function chasesBy(state: State, who: Id): Ongoing[] {
  return crewOf(state, runnerOf(state, who)).flatMap((owner) => {
    const character: FieldCharacter | undefined = state.find(owner);
    const marks = character ? marksOf(character, "chase") : [];
    return marks.flatMap((mark) => (!mark.over && state.find(mark.at) ? { ...mark, owner } : []));
  });
}

export const ongoingChase = (state: State, by: Id, at: Id) =>
  chasesBy(state, by).findLast((chase) => runnerOf(state, chase.at) === runnerOf(state, at));

/** Chases: the metres between two who are in one, whichever is the pursuer. */
export function metresOfChase(state: State, a: Id, b: Id): number | undefined {
  const chase = ongoingChase(state, a, b) ?? ongoingChase(state, b, a);
  return chase && Number(state.settings[`${chase.distance}ChaseMetres`]);
}

const endChase = (play: Play, { owner, id }: Pick<Ongoing, "owner" | "id">) =>
  play.setAt({ who: owner, mark: id, field: "over" }, true);

/** Ends every chase that somebody is in. They may have been deleted. */
export function endChases(play: Play, who: Id): void {
  for (const chase of chasesBy(play, who)) endChase(play, chase);
  for (const { owner, mark } of crewOf(play, runnerOf(play, who)).flatMap((each) => play.marksOn(each)))
    if (mark.kind === "chase") endChase(play, { owner: owner.id, id: mark.id });
}

/** Who rolls for a quarry: the driver of their vehicle, or else they do. */
export function quarryOf(state: State, at: Id): Id | undefined {
  const runner = runnerOf(state, at);
  return isVehicle(state.find(runner)) ? driverOf(state, runner) : at;
}

/** Stores a chase's new state, in place of the one that was going on and of any older chase of that quarry. */
function recordChase(play: FieldPlay, by: Id, chase: Omit<ChaseMark, "id">): string {
  const [owner, old] = [runnerOf(play, by), ongoingChase(play, by, chase.at)];
  if (old) play.unmark(old.owner, old.id);
  play.unmarkAll(owner, (mark) => mark.kind === "chase" && mark.at === chase.at);
  return play.mark(owner, chase);
}

/** A passenger has no say in a chase. */
function requireAtTheWheel(play: Play, who: Id): void {
  if (seatOf(play, play.get(who))?.seat) impossible("vehicles.refused.notDriving", { who: { who } });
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
      impossible("vehicles.refused.noDriver", { vehicle: { who: runnerOf(play, intent.at) } });
    const ongoing = distance ? undefined : ongoingChase(play, play.get(by).id, at);
    if (follows && follows !== ongoing?.id) impossible(`${this.words}.refused.roundPlayed`);
    if (by !== intent.at && runnerOf(play, by) === runnerOf(play, at)) impossible("vehicles.refused.sameVehicle");
    requireAtTheWheel(play, by);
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
    const now = { kind: "chase", at: runnerOf(play, at), distance, before, skill, against, over } as const;
    const follows = recordChase(play, by, now);
    play.trace.push(this.trackLine(by, { ...now, at }));
    const news = over || distance === "contact" ? distance : distance === from ? "holds" : "moves";
    play.note(
      this.say(`chase.${news}`, { by: { who: by }, at: { who: at }, distance: this.distanceName(distance) }),
      play.forActor,
    );

    const offer = (label: DisplayText, intent: Intent) => play.trace.push({ type: "offer", who: by, label, intent });
    if (!over) offer(this.say("nextRound"), newIntent({ do: "chase", by, at: now.at, follows }));
    if (distance === "contact") offer(this.ramLabel, newIntent({ do: "ram", by, at: now.at, follows }));
  }

  /** Refuses a ram unless the pursuer is in contact. Gives the function that ends the chase. */
  planRam(play: FieldPlay, { by, at, follows }: Omit<ChaseIntent, "distance">): () => void {
    const parties = { by: { who: by }, at: { who: play.get(at).id } };
    requireAtTheWheel(play, by);
    const { owner, ...ongoing } = ongoingChase(play, by, at) ?? impossible(`${this.words}.refused.noChase`, parties);
    if (follows && follows !== ongoing.id) impossible(`${this.words}.refused.roundPlayed`);
    if (ongoing.distance !== "contact") play.forbid(`${this.words}.refused.tooFar`, parties);
    return () => {
      recordChase(play, by, { ...ongoing, over: true });
      play.note(this.say("rammed", parties), { who: at, tone: "bad", source: rulingOn("chases") });
    };
  }

  /** Chases: giving one up costs no action. */
  readonly giveUp = defineFieldAction({
    schema: v.strictObject({ by: text, at: text, follows: v.optional(text) }),
    icon: "flag",
    vehicles: ["at"],
    title: () => i18n("vehicles.giveUp"),
    plan: (play, { by, at }) => {
      const parties = { by: { who: by }, at: { who: play.get(at).id } };
      requireAtTheWheel(play, by);
      const chase = ongoingChase(play, by, at) ?? impossible(`${this.words}.refused.noChase`, parties);
      return { numbers: [], parties, chase };
    },
    run(play, { by: who }, { parties, chase }) {
      endChase(play, chase);
      play.note(i18n("vehicles.note.givesUp", parties), { who, source: rulingOn("chases") });
    },
  });

  /** The buttons to go on with each of a pursuer's chases, to ram, or to give up. */
  buttons(state: State, pursuer: FieldCharacter, group: string): ActionButton[] {
    const ongoing = seatOf(state, pursuer)?.seat ? [] : chasesBy(state, pursuer.id);
    return ongoing.flatMap(({ id: follows, at, distance }) => {
      const button = (action: "chase" | "ram" | "giveUp", label: string, icon: string): ActionButton => ({
        group,
        intent: newIntent({ do: action, by: pursuer.id, at, follows }),
        label: this.say(label, { at: { who: at }, distance: this.distanceName(distance) }),
        hint: this.say(`hint.${action}`),
        icon,
      });
      return [
        button("chase", "keepChasing", "car-side"),
        ...(distance === "contact" ? [button("ram", "ramAt", "car-burst")] : []),
        button("giveUp", "giveUpOn", this.giveUp.icon),
      ];
    });
  }
}
