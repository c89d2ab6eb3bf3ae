import fc from "fast-check";
import { expect, test } from "vitest";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { GAMES } from "../support/casts.js";
import { logFor } from "../support/memory-game.js";
import { FIGHTS, SEED } from "../support/random-fight.js";
import { randomFrom } from "../support/random-play.js";
import { anyIntent, playUntidily, scripts, told } from "../support/untidy-play.js";

/** Each weapon gets a tag, which the rules carry along as they do its picture. */
function tagged({ adapter, cast }) {
  const log = logFor(adapter, cast);
  const characters = log.state.everyone().map((each) => ({
    ...each,
    items: each.items.map((item) => ("melee" in item ? { ...item, tag: `${each.id}'s ${item.key}` } : item)),
  }));
  log.state = stateOf({ ...snapshotOf(log.state), characters });
  return log;
}

/** Every item in the world, carried or on the ground. */
const thingsIn = (state) =>
  state.everyone().flatMap(({ items, marks }) => [...items, ...marks.flatMap(({ thing }) => (thing?.id ? thing : []))]);

const tally = (counts, name, amount) => name && counts.set(name, (counts.get(name) ?? 0) + amount);

function countItem(counts, { tag, key, ammo, magazines, quantity }, sign) {
  if (!tag) return tally(counts, quantity !== undefined && key, sign * quantity);
  for (const [field, amount] of Object.entries({ itself: 1, ammo, magazines }))
    tally(counts, `${tag} ${field}`, sign * amount);
}

/** How many there are of each weapon, of its bullets and magazines, of each sort of stack, and of everybody's points. */
function countsIn(state) {
  const counts = new Map();
  for (const item of thingsIn(state)) countItem(counts, item, 1);
  for (const each of state.everyone())
    for (const field of ["points", "cojones"]) tally(counts, field in each && `${each.id} ${field}`, each[field]);
  return counts;
}

/** What some cards say that they have made or used up. `items` has each item that there has been, by owner and id. */
function ledgerOf(cards, items) {
  const counts = new Map();
  for (const { op, who, item, mark, field, by } of cards.flatMap(({ changes }) => changes)) {
    const sign = op === "give" || op === "mark" ? 1 : -1;
    if (op === "give" || op === "take") countItem(counts, item, sign);
    else if (mark?.thing?.id) countItem(counts, mark.thing, sign);
    else if (op === "add" && !mark) {
      const { tag, key } = items.get(`${who}|${item}`) ?? {};
      tally(counts, !item ? `${who} ${field}` : field === "quantity" ? key : tag && `${tag} ${field}`, by);
    }
  }
  return counts;
}

/** Somebody types a number, a name or notes on a sheet, or deletes a weapon. Gives the counts that this sets. */
function edit(log, random, texts) {
  const { id: who, items, points } = random.pick(log.state.everyone());
  const weapon = random.pick(items.filter(({ tag }) => tag));
  const type = (field, to, item) => log.write([{ op: "set", who, item, field, to }]);
  if (points !== undefined && random.chance(0.25)) return (type("points", random.between(0, 8)), [`${who} points`]);
  if (!weapon) return [];
  if (random.chance(0.1)) {
    log.write([{ op: "take", who, item: weapon }]);
    texts.set(weapon.tag, "deleted");
    return ["itself", "ammo", "magazines"].map((field) => `${weapon.tag} ${field}`);
  }
  if (random.chance(0.5)) return (type("ammo", random.between(0, weapon.capacity), weapon.id), [`${weapon.tag} ammo`]);
  const text = `Text ${random.between(0, 1e6)}`;
  for (const field of ["name", "description"]) type(field, text, weapon.id);
  texts.set(weapon.tag, text);
  return [];
}

/** Things change hands and are shot with more often than in other fights. */
function busyIntent(log, random, lastCard) {
  const [by, at] = [0, 1].map(() => random.pick(log.state.everyone().filter(({ seats }) => !seats)));
  const thing = random.pick(by.items.filter(({ tag, quantity }) => tag || quantity));
  if (!thing || random.chance(0.6)) return anyIntent(log, random, lastCard);
  if (log.ruleset.id === "d6" && random.chance(0.2)) return { do: "disarm", by: at.id, at: by.id };
  if (thing.tag && random.chance(0.5))
    return { do: random.pick(["attack", "attack", "reload"]), by: by.id, with: thing.id, at: at.id };
  return { do: "give", by: by.id, at: at.id, object: thing.id, ...(thing.quantity > 1 && { quantity: 1 }) };
}

const withoutStrayTarget = (log, random, lastCard) => {
  const { at, ...intent } = busyIntent(log, random, lastCard);
  return intent.do === "reload" || at === undefined ? intent : { ...intent, at };
};

function playScript(game, seeds, seen) {
  const log = tagged(game);
  const [items, texts, typings, story] = [new Map(), new Map(), [], []];
  const tags = thingsIn(log.state).flatMap(({ tag }) => tag ?? []);
  for (const [at, seed] of seeds.entries()) {
    const [random, cards, before] = [randomFrom(seed), [...log.cards.values()], countsIn(log.state)];
    for (const { id, items: own } of log.state.everyone()) for (const item of own) items.set(`${id}|${item.id}`, item);
    if (random.chance(0.14)) {
      const names = edit(log, random, texts);
      typings.push({ names, after: Math.max(0, ...cards.map(({ stamp }) => stamp)) });
      story.push(`edit ${names}`);
      continue;
    }
    if (cards.length && random.chance(0.05)) {
      const done = cards.filter(({ needs }) => !needs.length);
      const deleted = random.chance(0.2) ? done : done.length ? [random.pick(done.slice(-4))] : [];
      for (const card of deleted) log.delete(card);
      story.push(`delete ${deleted.map(({ id }) => id)}`);
      continue;
    }
    const step = playUntidily(log, `step${at}`, random, withoutStrayTarget);
    if (step.kind === "declare" && step.refusal) continue;
    story.push(told(step) + (step.revision?.inPresent ? " in the present" : ""));
    if (step.kind !== "declare")
      seen[step.refusal ? "refused" : step.revision.inPresent ? "inPresent" : "replayed"] += 1;

    const [after, now] = [countsIn(log.state), [...log.cards.values()]];
    for (const { changes } of now)
      for (const { op, who, item } of changes) if (op === "give") items.set(`${who}|${item.id}`, item);
    const saidSince = (stamp, name) =>
      [now, cards]
        .map(
          (list) =>
            ledgerOf(
              list.filter((card) => card.stamp > stamp),
              items,
            ).get(name) ?? 0,
        )
        .reduce((fresh, old) => fresh - old);
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      const change = (after.get(name) ?? 0) - (before.get(name) ?? 0);
      const weapon = thingsIn(log.state).find(({ tag }) => name === `${tag} ammo`);
      // A number that was typed stands, so only the cards after it count. Nor does a bullet go back into a full weapon.
      const since = [0, ...typings.flatMap(({ names, after: stamp }) => (names.includes(name) ? stamp : []))];
      const isFull = step.revision?.inPresent && weapon?.ammo === weapon?.capacity && weapon && change >= 0;
      if (!since.some((stamp) => saidSince(stamp, name) === change) && !(isFull && change < saidSince(0, name)))
        expect(change, `${name}\n${story.join("\n")}`).toBe(saidSince(0, name));
    }
    for (const tag of tags) {
      const [copies, text] = [thingsIn(log.state).filter((item) => item.tag === tag), texts.get(tag)];
      const found = copies.map(({ name, description }) => (text ? [name, description] : []));
      const wanted = text === "deleted" ? [] : [text ? [text, text] : []];
      if (String(found) !== String(wanted) || found.length !== wanted.length)
        expect(found, `${tag}\n${story.join("\n")}`).toEqual(wanted);
    }
  }
}

test.each(GAMES)(
  "in $name, with sheet edits and deleted cards, no item, bullet or point appears or vanishes",
  (game) => {
    const seen = { replayed: 0, inPresent: 0, refused: 0 };
    fc.assert(
      fc.property(scripts, (seeds) => playScript(game, seeds, seen)),
      { seed: SEED, numRuns: FIGHTS },
    );
    expect(Math.min(seen.replayed, seen.inPresent), JSON.stringify(seen)).toBeGreaterThan(0);
  },
);
