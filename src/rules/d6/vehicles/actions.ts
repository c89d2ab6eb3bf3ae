import * as v from "valibot";
import { chanceThat, distributionOfSum, mapped } from "../../dice/odds/distribution";
import type { DialogField } from "../../engine/action";
import { flag, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import type { ActionButton } from "../../engine/ruleset";
import { hazardButton } from "../../shared/hazards";
import { Chases, chaseSchema, ongoingChase, runnerOf } from "../../shared/vehicles/chases";
import { driverOf, requireVehicle, vehicleDrivenBy, vehicleField } from "../../shared/vehicles/vehicles";
import { rulingOn } from "../../state/settings";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { refuseSelfTarget } from "../attacks/targets";
import type { D6Character } from "../character";
import { CONDITIONS, d6Intent, type D6Play, type D6State, defineAction } from "../define";
import { cojonesField } from "../fields";
import { totalsOf } from "../odds";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { showsWildOne } from "../rolling/wild-die";
import { term } from "../settings";
import { planAction, requireCanAct, takeAction } from "../turns/acting";
import { planDamage, rollDamage } from "../wounds/damage";
import { offerCrash } from "./damage";
import { isD6Vehicle, requireDriving } from "./vehicle";

export const CHASES = new Chases("d6.chases", i18n("d6.vehicles.ram"));

const SPEEDS = ["slow", "cruising", "fast", "flatOut"] as const;
const ANGLES = ["square", "headOn", "glancing"] as const;

/** `glancing` is from behind or the side. */
const impactSchema = v.object({ speed: v.optional(v.picklist(SPEEDS)), angle: v.optional(v.picklist(ANGLES)) });
type Impact = v.InferOutput<typeof impactSchema>;

const USUAL_SPEED = "cruising";

function impactFields({ settings }: D6State, usualAngle: (typeof ANGLES)[number]): DialogField[] {
  const choice = (value: string, pips: number) => ({
    value,
    label: i18n("battlefield.withValue", { name: i18n(`d6.vehicles.impact.${value}`), value: { code: pips } }),
  });
  const speeds = [...new Set([USUAL_SPEED, ...SPEEDS] as const)].map((speed) =>
    choice(speed, settings[`${speed}Crash`]),
  );
  const angles = [...new Set([usualAngle, ...ANGLES])].map((angle) =>
    choice(angle, angle === "square" ? 0 : settings[angle]),
  );
  return [
    { type: "select", name: "speed", label: i18n("vehicles.speed"), choices: speeds },
    { type: "select", name: "angle", label: i18n("d6.vehicles.angle"), choices: angles },
  ];
}

/** Vehicles: the damage of an impact. `scale` is how much bigger the vehicle is than what it meets. */
function planImpact(play: D6Play, who: Id, { speed = USUAL_SPEED, angle = "square" }: Impact, scale: number) {
  const terms = [term(play.settings, `${speed}Crash`), angle !== "square" && term(play.settings, angle)];
  return planDamage(play, who, who, terms, "", { impersonal: true, vital: true, namesVictim: true, scale });
}

/** Vehicles: a crash into a fixed obstacle, against which scale doesn't count. */
export const crash = defineAction({
  schema: v.strictObject({ vehicle: text, ...impactSchema.entries }),
  gmOnly: true,
  listsEach: true,
  icon: "car-burst",
  vehicles: ["vehicle"],
  title: (_state, { vehicle }) =>
    vehicle ? i18n("d6.vehicles.crashOf", { vehicle: { who: vehicle } }) : i18n("d6.vehicles.crash"),
  form: (state) => [vehicleField(state), ...impactFields(state, "square")],
  plan(play, intent) {
    const damage = planImpact(play, requireVehicle(play, intent.vehicle).id, intent, 0);
    return { numbers: [damage], damage };
  },
  run: (play, _intent, { damage }) => void rollDamage(play, damage),
});

const titleOf =
  (action: "chase" | "ram") =>
  (_state: D6State, { by, at }: { by?: Id; at?: Id }) =>
    by && at ? i18n(`d6.chases.title.${action}`, { by: { who: by }, at: { who: at } }) : i18n(`d6.vehicles.${action}`);

/** Chases: opposed driving rolls. It is the pursuer's action. */
export const chase = defineAction({
  schema: v.strictObject({ ...chaseSchema.entries, cojones: flag }),
  icon: "car-side",
  rolls: true,
  vehicles: ["at"],
  title: titleOf("chase"),
  form(state, { by = "", at = "", follows }) {
    const own = vehicleDrivenBy(state, by)?.id;
    const among = state.everyone().flatMap(({ id }) => (id !== own && driverOf(state, id) ? id : []));
    return [
      !follows && { type: "character", name: "at", label: i18n("d6.chases.quarry"), among },
      !follows && CHASES.distanceField(state.settings.chaseStart, ongoingChase(state, by, at)),
      cojonesField(state, by),
    ];
  },
  plan(play, intent) {
    const round = CHASES.planRound(play, intent, play.settings.chaseStart);
    const { by, at } = round;
    refuseSelfTarget(play, by, [at]);
    for (const who of [by, at]) requireDriving(play, who);
    requireCanAct(play, at);
    const action = planAction(play, { by });
    const rollOf = (who: Id) =>
      planRoll(play, { who, key: "check", skill: "piloting", mandatory: true, cojones: who === by && intent.cojones });
    const rolls = [rollOf(by), rollOf(at)] as const;
    const numbers = rolls.map((roll) => ({ ...roll, title: i18n("d6.chases.driving", { who: { who: roll.who } }) }));
    return { numbers, round, action, rolls };
  },
  run(play, _intent, { round, action, rolls }) {
    takeAction(play, action);
    const lines = play.each(rolls, (roll) => makeRoll(play, roll, "any"));
    const [best, worst] = lines.toSorted((a, b) => b.total.value - a.total.value);
    const loser = best?.total.value === worst?.total.value ? undefined : worst;
    CHASES.finishRound(play, { ...round, skill: "piloting", against: "piloting" }, loser && best?.who);
    if (!loser || !showsWildOne(loser)) return;
    play.note(i18n("d6.chases.risk", { who: { who: loser.who } }), { who: loser.who, source: rulingOn("chases") });
    offerCrash(play, vehicleDrivenBy(play, loser.who)?.id ?? "");
  },
  odds(play, { rolls: [own, other] }, knows) {
    if (!knows(other.who)) return [];
    const lead = distributionOfSum(
      totalsOf(play, own),
      mapped(totalsOf(play, other), (total) => -total),
    );
    const title = i18n("odds.wins", { who: { who: own.who } });
    return [{ who: own.who, key: "winner", title, chance: chanceThat(lead, (margin) => margin > 0) }];
  },
});

/** Chases: a ram is the pursuer's action, and a crash for both. Only the difference between their scales counts. */
export const ram = defineAction({
  schema: v.strictObject({ by: text, at: text, follows: v.optional(text), ...impactSchema.entries }),
  icon: "car-burst",
  listsEach: true,
  vehicles: ["at"],
  title: titleOf("ram"),
  form: (state) => impactFields(state, "glancing"),
  plan(play, intent) {
    const endChase = CHASES.planRam(play, intent);
    const own = requireDriving(play, intent.by);
    const other = play.get(runnerOf(play, intent.at));
    if (!isD6Vehicle(other)) impossible("vehicles.refused.notAboard", { who: { who: intent.at } });
    const impact = { angle: "glancing", ...intent } as const;
    const damages = [
      planImpact(play, other.id, impact, other.scale - own.scale),
      planImpact(play, own.id, impact, own.scale - other.scale),
    ];
    return { numbers: damages, action: planAction(play, { by: intent.by }), endChase, damages };
  },
  run(play, _intent, { action, endChase, damages }) {
    takeAction(play, action);
    endChase();
    play.each(damages, (damage) => rollDamage(play, damage));
  },
});

/** What a driver can do with their vehicle. */
export function drivingButtons(state: D6State, driver: D6Character | undefined): ActionButton[] {
  if (!driver || !vehicleDrivenBy(state, driver.id)) return [];
  const [by, group] = [driver.id, "vehicle"];
  return [
    {
      group,
      intent: d6Intent({ do: "check", by, skill: "piloting" }),
      label: i18n("vehicles.drive"),
      icon: "gauge-high",
    },
    {
      group,
      intent: d6Intent({ do: "chase", by }),
      label: i18n("d6.vehicles.chase"),
      hint: i18n("d6.chases.hint.chase"),
      icon: chase.icon,
    },
    ...CHASES.buttons(state, driver, group).map((button) => ({ ...button, likely: button.intent.do !== "giveUp" })),
  ];
}

/** The buttons on a vehicle's sheet: its driver's, and the GM's. */
export function vehicleButtons(state: D6State, vehicle: D6Character): ActionButton[] {
  const by = vehicle.id;
  const repairs = CONDITIONS.statusesOf(state, vehicle).map(({ id: status }) => ({
    group: "gm",
    intent: d6Intent({ do: "status", by, status, active: false, force: true }),
    label: i18n("vehicles.repair", { status: i18n(`d6.status.${status}`) }),
    icon: "wrench",
  }));
  return [
    ...drivingButtons(state, state.find(driverOf(state, by) ?? "")),
    { group: "gm", intent: d6Intent({ do: "crash", vehicle: by }), label: i18n("d6.vehicles.crash"), icon: crash.icon },
    { ...hazardButton(), intent: d6Intent({ do: "hazard", at: [by] }) },
    ...repairs,
  ];
}
