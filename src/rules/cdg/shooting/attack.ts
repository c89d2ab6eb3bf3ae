import * as v from "valibot";
import type { DialogField, PlannedNumber } from "../../core/action";
import { characters, metres, oneOrMany, text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { sharesOf, type MayReadSheet, type Odds } from "../../core/odds";
import { certain, chained, mapped } from "../../core/odds/distribution";
import { plainTotals } from "../../core/odds/totals";
import { impossible, malformed } from "../../core/refusal";
import type { Id } from "../../core/state";
import { sumOf, valueOf, type Sum } from "../../core/sum";
import { i18n } from "../../core/text";
import type { Weapon } from "../character";
import { isDead } from "../character/vitals";
import { applyFumble, planCheck, plannedModifier, plannedScore, rollCheck, type Check } from "../checks";
import { difficultyFields, difficultySchemaFields, difficultyTerms } from "../checks/difficulty";
import { gradeOf, succeeds, type Grade } from "../checks/grades";
import { rollDice, rollDie } from "../checks/rolls";
import { defineAction, type CdgPlay, type CdgState } from "../game";
import { attemptChances, gradeChances, gradeOdds } from "../odds";
import { ruleSourceOf, term } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";
import { loseLife, SEVERITY_OPTIONS, severityOf } from "../wounds/damage";
import { COVERS, damageTags, damageTerms, hitsOf, plannedDamageModifiers, planShot, type ShotAtTarget } from "./shot";
import { isAutomatic, requireWeapon, takesBullets, weaponIn } from "./weapons";

const attackSchema = v.strictObject({
  by: text,
  at: v.pipe(characters, v.minLength(1)),
  with: text,
  mode: v.optional(v.picklist(["concentrated", "spread"])),
  /** Like `cover`, one for all the targets or one for each. */
  range: v.optional(oneOrMany(v.nullable(metres))),
  cover: v.optional(oneOrMany(v.nullable(v.picklist([...COVERS, "none"])))),
  ...difficultySchemaFields,
});

type AttackIntent = v.InferOutput<typeof attackSchema>;

function attackFields(state: CdgState, intent: Partial<AttackIntent>): (DialogField | false)[] {
  const weapon = weaponIn(state, intent);
  const spread = intent.mode === "spread";
  const modes = [
    { value: undefined, label: i18n("cdg.shot.concentrated") },
    { value: "spread", label: i18n("cdg.shot.spread") },
  ];
  const covers = [
    { value: undefined, label: i18n("cdg.shot.noCover") },
    ...COVERS.map((value) => ({
      value,
      label: i18n("cdg.shot.cover", { cover: i18n(`cdg.term.${value}Cover`), value: state.settings[`${value}Cover`] }),
    })),
  ];
  const rangeAndCoverFields = (to: string, index: number): DialogField[] => {
    const label = (name: string) =>
      spread ? i18n(`cdg.field.${name}Of`, { who: { who: to } }) : i18n(`cdg.field.${name}`);
    return [
      { type: "distance", name: "range", index, to, label: label("range") },
      {
        type: "select",
        name: "cover",
        index,
        who: to,
        label: label("cover"),
        hint: i18n("cdg.hint.cover"),
        choices: covers,
      },
    ];
  };
  return [
    isAutomatic(weapon) && { type: "select", name: "mode", label: i18n("cdg.field.mode"), choices: modes },
    { type: "character", name: "at", label: i18n(spread ? "cdg.field.targets" : "cdg.field.target"), many: spread },
    ...(weapon?.melee ? [] : [intent.at ?? []].flat().flatMap(rangeAndCoverFields)),
    ...difficultyFields(state.settings).map((field) => ({ ...field, more: true })),
  ];
}

/**
 * Refuses an attack that the weapon can't make, or gives the number of bullets fired. An automatic weapon always fires
 * its whole burst, or what it has left.
 */
function requireBullets(play: CdgPlay, weapon: Weapon, { at, mode }: AttackIntent): number {
  const name = { weapon: nameOfItem(weapon) };
  if (at.length > 1 && mode !== "spread") impossible("cdg.refused.oneTarget");
  if (mode === "spread" && !isAutomatic(weapon)) play.forbid("cdg.refused.notAutomatic", name);
  if (weapon.jammed && !weapon.melee) play.forbid("cdg.refused.jammed", name);
  if (takesBullets(weapon) && !weapon.ammo) play.forbid("cdg.refused.empty", name);
  const burst = isAutomatic(weapon) ? weapon.burst : 1;
  const bullets = takesBullets(weapon) ? Math.max(1, Math.min(burst, weapon.ammo)) : burst;
  if (at.length > bullets) play.forbid("cdg.refused.tooManyTargets", { bullets });
  return bullets;
}

function planShots(play: CdgPlay, weapon: Weapon, intent: AttackIntent): ShotAtTarget[] {
  const { by, at, range = [], cover = [] } = intent;
  const valueFor = <T>(field: string, values: readonly T[], index: number) => {
    if (values.length > 1 && values.length !== at.length) malformed("cdg.refused.oneEach", { field: { text: field } });
    return values[values.length > 1 ? index : 0];
  };
  return at.map((who, index) =>
    planShot(play, by, weapon, {
      who,
      metres: valueFor("range", range, index),
      cover: valueFor("cover", cover, index),
    }),
  );
}

interface PlannedShot extends ShotAtTarget {
  /** In a spread burst, the modifiers that apply to this target alone. */
  targetModifier: Sum;
}

interface GradedShot {
  shot: ShotAtTarget;
  grade: Grade;
  hits: number;
}

/** Bursts: one die, graded for each target with their own range and cover. */
function gradeSpread(play: CdgPlay, check: Check, shots: readonly PlannedShot[]): GradedShot[] {
  const { die, result } = rollDie(play, check, play.settings.checkDie, check.modifier.terms);
  return shots.map((shot) => {
    const { who, targetModifier } = shot;
    const total = play.total({ who, key: "shot.result" }, [
      term(play.settings, "die", result, check.title),
      ...targetModifier.terms,
    ]);
    const against = play.total({ who, key: "shot" }, check.score.terms);
    const grade = gradeOf(play.settings, { die, result: total.value, score: against.value });
    const [outcome, hit] = [i18n(`cdg.grade.${grade}`), succeeds(grade)];
    const title = i18n("cdg.shot.at", { who: { who } });
    play.trace.push({
      type: "test",
      who,
      key: "shot",
      title,
      against,
      result: total,
      outcome,
      tone: hit ? "good" : "bad",
    });
    return { shot, grade, hits: Number(hit) };
  });
}

function gradeSingle(play: CdgPlay, check: Check, shot: ShotAtTarget, bullets: number): GradedShot[] {
  const { grade, result, score } = rollCheck(play, check);
  const hits = succeeds(grade) ? hitsOf(play.settings, score - result, bullets) : 0;
  play.note(i18n("cdg.note.hits", { who: { who: shot.who }, hits }), {
    who: shot.who,
    source: ruleSourceOf("hitStep"),
  });
  return [{ shot, grade, hits }];
}

/** Jams: after a fumble with a firearm, a die below the weapon's E jams it. */
function rollForJam(play: CdgPlay, who: Id, weapon: Weapon): void {
  if (weapon.melee || !weapon.jamBelow) return;
  const title = i18n("cdg.roll.jam", { below: weapon.jamBelow });
  if (rollDie(play, { who, key: "jam", title }, play.settings.jamDie).result >= weapon.jamBelow) return;
  play.set({ who, item: weapon.id, field: "jammed" }, true);
  play.note(i18n("cdg.note.jams", { weapon: nameOfItem(weapon) }), {
    who,
    tone: "bad",
    source: ruleSourceOf("jamDie"),
  });
}

const DEAD = { id: "dead", label: i18n("cdg.status.dead") };

/** Damage with more possible totals than any real weapon has would slow the dialog, so it gets no odds of wounds. */
const MAX_TOTALS = 500;

/**
 * The odds against one target. Those of a wound depend only on the weapon, but those of death also on the victim's PdV,
 * and so are left out unless their sheet may be read.
 */
function shotOdds(state: CdgState, knows: MayReadSheet, check: Check, shot: PlannedShot, bullets: number): Odds {
  const { settings } = state;
  const { who, damage, targetModifier } = shot;
  const victim = state.find(who);
  const odds = gradeOdds(
    { who, key: "shot" },
    i18n("odds.hit", { who: { who } }),
    gradeChances(state, check, targetModifier.value),
  );
  if (!victim || isDead(victim) || damage.count * damage.sides > MAX_TOTALS) return odds;
  const lost = chained(attemptChances(state, check, targetModifier.value), ({ grade, margin }) => {
    if (!succeeds(grade)) return certain(0);
    const hits = hitsOf(settings, margin, bullets);
    return mapped(plainTotals(damage), (rolled) => rolled + valueOf(damageTerms(settings, shot, rolled, hits, grade)));
  });
  const lethal = knows(who) ? victim.life : Infinity;
  const wounds = mapped(lost, (amount) => (amount >= lethal ? DEAD.id : amount > 0 ? severityOf(state, amount) : ""));
  return { ...odds, wounds: sharesOf(knows(who) ? [...SEVERITY_OPTIONS, DEAD] : SEVERITY_OPTIONS, wounds) };
}

/** Shooting: a check of the weapon's skill. Its damage, by range and grade, comes off PdV. */
export const attack = defineAction({
  schema: attackSchema,
  icon: "crosshairs",
  title(state, intent) {
    const weapon = weaponIn(state, intent);
    const action = weapon ? nameOfItem(weapon) : i18n("cdg.action.attack");
    const list = [intent.at ?? []].flat().map((who) => ({ who }));
    return list.length ? i18n("cdg.action.at", { action, targets: { list } }) : action;
  },
  form: attackFields,
  plan(play, intent) {
    const { by, at } = intent;
    const weapon = requireWeapon(play.get(by), intent.with);
    const aimed = planShots(play, weapon, intent);
    requireAbleToAct(play, by, "action");
    const bullets = requireBullets(play, weapon, intent);
    const spread = intent.mode === "spread";
    const situation = [
      ...difficultyTerms(play, intent),
      ...(spread
        ? [at.length > 1 && term(play.settings, "spread", (at.length - 1) * play.settings.spread)]
        : (aimed[0]?.modifiers ?? [])),
    ];
    const now = {
      weapon: weapon.id,
      bands: aimed.flatMap(({ bands }) => bands),
      aimed: aimed.every((shot) => shot.aimed),
    };
    const check = planCheck(play, { who: by, key: "attack" }, weapon.skill, situation, now);
    const shots = aimed.map((shot) => ({
      ...shot,
      targetModifier: play.pool({ who: shot.who, key: "shot" }, "number", spread ? shot.modifiers : []),
    }));
    const plannedModifierAt = ({ who, targetModifier }: PlannedShot): PlannedNumber => {
      const terms = [...check.modifier.terms, ...targetModifier.terms];
      const title = i18n("cdg.shot.modifierAt", { who: { who } });
      // It is keyed by the target, but its terms are the attacker's.
      return { who, key: "shot", title, sum: sumOf("number", terms), knownTo: by };
    };
    const numbers = [
      plannedScore(check),
      ...(spread ? shots.map(plannedModifierAt) : [plannedModifier(check)]),
      ...shots.flatMap((shot) => plannedDamageModifiers(by, shot)),
    ];
    return { numbers, check, shots, weapon, bullets, spread };
  },
  run(play, { by }, { check, shots, weapon, bullets, spread }) {
    payForAction(play, by, "action");
    if (takesBullets(weapon)) {
      const { id: item, capacity } = weapon;
      const ammo = weapon.ammo + play.add({ who: by, item, field: "ammo" }, -bullets, { min: 0, max: capacity });
      play.note(i18n("cdg.note.bullets", { weapon: nameOfItem(weapon), ammo, capacity }), { who: by });
    }
    const graded = spread
      ? gradeSpread(play, check, shots)
      : shots.flatMap((shot) => gradeSingle(play, check, shot, bullets));
    if (graded.every(({ grade }) => grade === "fumble")) {
      applyFumble(play, by);
      return rollForJam(play, by, weapon);
    }
    play.each(
      graded.filter(({ hits }) => hits),
      ({ shot, grade, hits }) => {
        const { who, damage } = shot;
        const tags = damageTags(play.settings, hits, grade);
        const roll = { who, key: "damage", by, title: i18n("cdg.roll.damageTo", { who: { who } }), tags };
        const { result } = rollDice(play, roll, damage, (rolled) =>
          damageTerms(play.settings, shot, rolled, hits, grade),
        );
        loseLife(play, who, result, by);
      },
    );
  },
  odds: (play, { check, shots, bullets, spread }, knows) =>
    shots.map((shot) => shotOdds(play, knows, check, shot, spread ? 1 : bullets)),
});
