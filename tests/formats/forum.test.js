import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { formatForForum } from "../../src/formats/forum";
import { recordFight } from "../../src/formats/replay/recording/record";
import { Draft } from "../../src/rules/engine/draft";
import { defaultsOf } from "../../src/rules/state/settings";
import { resolve } from "../../src/rules/engine/resolve";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { adapterFor } from "../../src/formats/replay/adapters";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { readReplay } from "../../src/formats/replay/file/read";
import { caseFiles, playCase, readCases } from "../support/replay.js";
import { inEnglish } from "../support/words.js";

it.each(caseFiles)("saves each fight of %s so that it replays to the same end", async (file) => {
  const { adapter, cases } = readCases(file);
  for (const each of cases.filter(({ steps }) => steps.every((step) => step.do !== "undo"))) {
    const table = new MemoryHost(adapter.ruleset);
    await playCase(table, adapter, each);
    const cards = [...table.log.cards.values()];
    if (!cards.length) continue;
    const { problems } = await recordFight(adapter, {
      name: each.name,
      end: await table.state(),
      cards,
      deleted: [],
    });
    expect(problems.map(inEnglish), each.name).toEqual([]);
  }
});

describe("a fight at a table", () => {
  const adapter = adapterFor("d6");
  const [ANA, ONE, TWO] = ["Actor.ana", "Scene.s.Token.a.Actor.g", "Scene.s.Token.b.Actor.g"];
  const member = (id, name) => ({ ...adapter.character(id, { carries: ["pistol"] }), name });

  /** Every die shows 4, and nobody spends anything. */
  function fight(members = [ANA, ONE, TWO]) {
    const characters = [member(ANA, 'Ana\u00a0"#1": \u0085'), member(ONE, "Guard"), member(TWO, "Guard")];
    const settings = defaultsOf(adapter.ruleset.settingDefinitions);
    let end = stateOf({ settings, time: 600, combat: { id: "c1", members, round: null }, characters });
    const cards = [];
    const edit = (fields) => (end = stateOf({ ...snapshotOf(end), ...fields(end) }));
    function play(intent, answers = []) {
      const id = `card${cards.length}`;
      const { needs, changes, answers: used } = resolve(adapter.ruleset, end, { id, intent, answers });
      const more = needs.map(({ type, who, key, dice, fallback }) =>
        dice
          ? { type, who, key, dice, shown: Array(dice.count).fill(key === "damage" ? 5 : 4) }
          : { type, who, key, option: fallback },
      );
      if (more.length) return play(intent, [...used, ...more]);
      cards.push({ id, intent, answers: used, changes });
      end = stateOf(snapshotOf(new Draft(end, changes)));
    }
    async function save() {
      const { text, problems } = await recordFight(adapter, { name: "fight", end, cards, deleted: [] });
      const [saved] = readReplay(parse(text)).cases;
      const replayed = await playCase(new MemoryHost(adapter.ruleset), adapter, saved);
      return { ...saved, problems: problems.map(inEnglish), failures: replayed.problems };
    }
    return { play, edit, save };
  }
  const shot = { do: "attack", by: ANA, at: ONE, with: "pistol" };
  const clean = { problems: [], failures: [] };

  it("numbers namesakes, and follows those who join and leave", async () => {
    const { play, edit, save } = fight([ANA, ONE]);
    const client = (members) => edit(({ combat }) => ({ combat: { ...combat, members } }));
    play({ do: "round" });
    client([ANA, ONE, TWO]);
    play({ do: "join", who: [TWO] });
    play({ do: "round" });
    client([ANA, TWO]);
    const saved = await save();
    expect(saved).toMatchObject({ ...clean, scene: { time: 600 } });
    expect(Object.keys(saved.cast)).toEqual(['Ana "#1":', "Guard 1", "Guard 2"]);
    expect(saved.steps.map(({ scene }) => scene?.members.length)).toEqual([2, 3, undefined, 2]);
  });

  it("keeps only what an open card had read before the world changed", async () => {
    const { play, save } = fight();
    play(shot, [
      { type: "kept", who: ONE, key: "difficulty", value: { terms: [{ id: "d6.term.passive", value: 30 }] } },
    ]);
    play(shot);
    const saved = await save();
    expect(saved).toMatchObject(clean);
    const kept = saved.steps.map(({ answers = [] }) =>
      answers.filter(({ type }) => type === "kept").map(({ key }) => key),
    );
    expect(kept).toEqual([["difficulty"], []]);
  });

  it("says so when a sheet was edited by hand", async () => {
    const { play, edit, save } = fight();
    play(shot);
    edit((state) => ({ characters: state.everyone().map((each) => ({ ...each, marks: [] })) }));
    const { problems, failures } = await save();
    expect(problems).toContain("The sheet of Guard 1 ends differently.");
    expect(failures).toContainEqual(expect.stringContaining("Guard 1.wounds: expected none"));
  });
});

it.each([
  ["bbcode", "[b][\u200b/b] <b> *x*_ 😀[/b]\n[list]\n[*]1. a {{x}} → [b]- b[/b]\n[/list]"],
  ["markdown", "**\\[/b\\] \\<b\\> \\*x\\*\\_ 😀**\n\n- 1\\. a \\{\\{x\\}\\} → **\\- b**"],
  ["text", "[/b] <b> *x*_ 😀\n  • 1. a {{x}} → - b"],
])("keeps users' text as text in %s", (format, written) => {
  const passage = { title: "[/b] <b> *x*_ 😀 ", lines: [{ text: "1. a\n{{x}}", result: "- b" }] };
  expect(formatForForum([passage], format)).toBe(written);
});
