import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { d6Adapter } from "../../src/formats/replay/d6";
import { readCastEntry } from "../../src/formats/replay/file/cast";
import { stateAtStart } from "../../src/formats/replay/playback/memory-host";
import { oddsOf, plan } from "../../src/rules/engine/resolve";
import { groundSeenFrom, outlinesOf } from "../../src/rules/map/outline";
import { obstaclesBetween } from "../../src/rules/shared/shots";
import { previewOrder } from "../../src/rules/shared/squads/play";
import { sidesOf } from "../../src/rules/shared/squads/sides";
import { allTurns } from "../../src/rules/shared/turns/turn-order";
import { logFor, passWith } from "../../tests/support/memory-game.js";
import { answersFrom } from "../../tests/support/random-play.js";
import { defaultsOf } from "../../src/rules/state/settings";
import { formatNumber, median, ratioRow, samples } from "./samples.js";

const { ruleset } = d6Adapter;
const ROOM = 6;

/** Rooms of 6 m, each with a doorway in two of its sides, and a window in one of five. More walls make a larger town. */
function townOf(count, between) {
  const side = Math.ceil(Math.sqrt(count / 4));
  const walls = [];
  for (let room = 0; walls.length < count; room++) {
    const [x, y] = [(room % side) * ROOM, Math.floor(room / side) * ROOM];
    for (const along of [(metres) => [x + metres, y], (metres) => [x, y + metres]]) {
      const door = between(1, 3);
      walls.push(
        { from: along(0), to: along(door), kind: "solid" },
        { from: along(door + 2), to: along(ROOM), kind: between(1, 5) === 1 ? "low" : "solid" },
      );
    }
  }
  return { walls, metres: side * ROOM };
}

/** A fight in a town, with the tokens at random within `spread` metres of its middle. */
function fightIn(count, tokens, seed, spread = Infinity) {
  const generator = mersenne(seed);
  const between = (least, most) => uniformInt(generator, least, most);
  const { walls, metres } = townOf(count, between);
  const somewhere = () => {
    const half = Math.min(spread, metres / 2 - 1);
    return metres / 2 + between(-half, half - 1) + 0.5;
  };
  const characters = Array.from({ length: tokens }, (_, index) =>
    readCastEntry(d6Adapter, `T${index}`, { pc: !index, carries: ["grenade"], position: [somewhere(), somewhere()] }),
  );
  return { state: stateAtStart({ settings: defaultsOf(ruleset.settingDefinitions), characters, walls }), somewhere };
}

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function timeOfCover(count, seed) {
  const { state } = fightIn(count, 8, seed);
  const ids = state.everyone().map(({ id }) => id);
  // The index is built once for each change to the walls.
  obstaclesBetween(state, "T0", "T1");
  return timed(() => ids.forEach((by) => ids.forEach((at) => by !== at && obstaclesBetween(state, by, at))));
}

/** The plan, the odds and the outline for one point, by turns as the GM and as a player get them. It gives the slower. */
function timeOfPreview(count, seed) {
  const { state, somewhere } = fightIn(count, 30, seed, 12);
  obstaclesBetween(state, "T0", "T1");
  const preview = (fromPlayer) => () => {
    const intent = { do: "blast", by: "T0", with: "grenade", point: [somewhere(), somewhere()], fromPlayer };
    const planned = plan(ruleset, state, intent);
    if (planned.refusal) throw new Error(JSON.stringify(planned.refusal));
    oddsOf(ruleset, state, intent, planned, (who) => !fromPlayer || who === "T0");
    const [[area], ground] = [planned.areas, state.ground()];
    outlinesOf(fromPlayer ? groundSeenFrom(ground, [state.find("T0").position], area, 16) : ground, area, area.radii);
  };
  return Math.max(timed(preview(false)), timed(preview(true)));
}

const ZOMBIE = { dexterity: "1D", move: 6, prefers: ["biteHeld", "grab"], traits: ["mindless"] };

/** 25 zombies within 40 m of four characters, who may be in a shut room. The grid is built on the clock. */
function timeOfOrder(kind, isShut, seed) {
  const generator = mersenne(seed);
  const between = (least, most) => uniformInt(generator, least, most);
  const { walls, metres } = townOf(2000, between);
  const corner = Math.round(metres / 2 / ROOM) * ROOM;
  const corners = [
    [0, 0],
    [ROOM, 0],
    [ROOM, ROOM],
    [0, ROOM],
    [0, 0],
  ].map((point) => point.map((each) => corner + each));
  if (isShut) walls.push(...corners.slice(1).map((to, index) => ({ from: corners[index], to, kind: "solid" })));
  const away = () => corner + (between(0, 1) ? between(-40, -1) : between(ROOM, 40)) + 0.5;
  const foe = kind === "charge" ? ZOMBIE : { carries: ["pistol"] };
  const cast = [
    ...[1, 2, 3, 4].map((index) => [`P${index}`, { pc: true, position: [corner + index + 0.5, corner + 2.5] }]),
    ...Array.from({ length: 25 }, (_, index) => [`Z${index}`, { ...foe, position: [away(), away()] }]),
  ];
  const log = logFor(d6Adapter, Object.fromEntries(cast), walls);
  passWith(log, "round", { do: "round" }, answersFrom(seed)).apply();
  const { state } = log;
  const lines = allTurns(state).flatMap(({ who, value }) => (state.find(who).pc ? [] : { who, slot: value }));
  return timed(() => {
    const preview = previewOrder({ ruleset, state, sides: sidesOf(ruleset, state) }, { kind, round: 1, lines });
    if (preview.some(({ path }) => path.length) === isShut) throw new Error("The order has found the wrong ways");
  });
}

export async function* paths() {
  for (const [kind, name] of [
    ["charge", "a charge of 25"],
    ["atWill", "25 who fire at will"],
  ]) {
    for (const isShut of [false, true]) {
      const ms = median(await samples({ warmUp: 3, runs: 11 }, (run) => timeOfOrder(kind, isShut, run)));
      yield {
        measure: `The preview of ${name}, among 2,000 walls, with ${isShut ? "no way" : "a way"} in`,
        target: "under 250 ms",
        result: `${formatNumber(ms)} ms`,
        met: ms < 250,
      };
    }
  }
}

export async function* walls() {
  for (const [measure, most, time] of [
    ["Cover for 56 pairs of tokens", 5, timeOfCover],
    ["A grenade's preview among 30 tokens", 16, timeOfPreview],
  ]) {
    const taken = await samples({ warmUp: 10, runs: 21 }, (run) => [time(200, run), time(2000, run)]);
    const [few, many] = [0, 1].map((side) => median(taken.map((pair) => pair[side])));
    yield {
      measure: `${measure}, among 2,000 walls`,
      target: `under ${most} ms`,
      result: `${formatNumber(many)} ms`,
      met: many < most,
    };
    yield ratioRow(`${measure}, 2,000 walls against 200`, 3, [few, many], "ms");
  }
}
