import { expect, test } from "vitest";
import { parse } from "yaml";
import { readReplay } from "../../src/formats/replay/file/read";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { playCase } from "../support/replay.js";

/** Cases in which a die waits, as a real one does. They are not in `tests/cases`, since a GM's referee would roll it. */
const FILES = [
  `ruleset: d6
cases:
  - name: a late dodge can't take a slot that an action has spent
    cast: {Ana: {carries: [pistol]}, Bo: {pc: true}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: defend, by: Bo, rolls: {Bo.dodge: 9}}
      - {do: answer, step: 2, reflex: [Bo], rolls: {Bo.damage: 14, Bo.resist: 9}, expect: {Bo.wounds: wounded, Bo.defence: 19}}
  - name: a point is paid when it is chosen, though its die still waits
    cast: {Ana: {pc: true, points: 1}}
    steps:
      - {do: check, by: Ana, skill: perception, difficulty: 15, open: true, rolls: {Ana.check: 12},
         answers: [{type: choice, who: Ana, key: check.points, option: "1"}], expect: {Ana.points: 0}}
      - {do: answer, step: 1, rolls: {Ana.check.point1: 4}, expect: {Ana.points: 0, Ana.success: true}}
  - name: an attack whose die waits meets the defence that the changed past leaves
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: defend, by: Bo, rolls: {Bo.dodge: 18}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true}
      - {do: undo, step: 1}
      - {do: answer, step: 2, rolls: {Ana.attack: 15, Bo.damage: 12, Bo.resist: 7}, expect: {Bo.wounds: wounded}}
`,
  `ruleset: cdg
cases:
  - name: a shot whose die waits meets the cover that the changed past leaves
    cast: {Ana: {carries: [rifle]}, Bo: {}}
    steps:
      - {do: cover, by: Bo, level: heavy}
      - {do: attack, by: Ana, at: Bo, with: rifle, open: true}
      - {do: undo, step: 1}
      - {do: answer, step: 2, rolls: {Ana.attack: 30, Bo.damage: 4}, expect: {Bo.life: 11}}
`,
];

const cases = FILES.map((text) => readReplay(parse(text))).flatMap(({ adapter, cases: own }) =>
  own.map((each) => [each.name, adapter, each]),
);

test.each(cases)("%s", async (_name, adapter, each) => {
  expect((await playCase(new MemoryHost(adapter.ruleset), adapter, each)).problems).toEqual([]);
});
