import { assumptionsOf, summaryOfRehearsal } from "../../src/formats/rehearsal";
import type { ReplayAdapter } from "../../src/formats/replay/adapter";
import type { ReplayCase } from "../../src/formats/replay/file/read";
import { readSetup } from "../../src/formats/replay/file/setup";
import { stateAtStart } from "../../src/formats/replay/playback/memory-host";
import { catchRefusal } from "../../src/rules/engine/refusal";
import { DEFAULT_FIGHTS, rehearse as playFights } from "../../src/rules/shared/squads/rehearsal";
import { i18n, type DisplayText, type I18nText } from "../../src/rules/state/text";
import type { Arguments, Command } from "../arguments";
import { failUsage } from "../errors";
import { escapeControls, language, localize, printError, write } from "../output";
import { readReplayFile } from "../replay/parse-yaml";

const LIMITS = { seed: { least: 0, most: 2 ** 31 - 1 }, fights: { least: 1, most: 100_000 } };
const BAR_WIDTH = 30;

type Summary = ReturnType<typeof summaryOfRehearsal>;

function wholeNumber(options: Arguments["options"], name: keyof typeof LIMITS, usual: number): number {
  const [typed = String(usual), { least, most }] = [options[name], LIMITS[name]];
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  return failUsage(i18n("cli.badNumber", { option: { text: `--${name}` }, value: { text: typed }, least, most }));
}

function rehearseCase(adapter: ReplayAdapter, replayCase: ReplayCase, seed: number, fights: number) {
  let place: I18nText | undefined;
  const result = catchRefusal(() => {
    const state = stateAtStart(readSetup(adapter, replayCase, (part) => (place = part)));
    place = undefined;
    const tallies = playFights(adapter.ruleset, state, { seed });
    for (let played = 1; played < fights; played++) tallies.next();
    return summaryOfRehearsal(tallies.next().value);
  });
  if (!("refusal" in result)) return result;
  const cause = result.refusal.reason;
  return { error: place ? i18n("replay.placed", { place, cause }) : cause };
}

const percent = (share: number) => ({ text: share.toLocaleString(language, { style: "percent" }) });

function asText({ fights, margin, winners, meanRounds, rounds, pcs }: Summary, seed: number): string[] {
  const bar = (label: DisplayText, share: number) =>
    `  ${"█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH)} ${percent(share).text.padStart(5)}  ${localize(label)}`;
  const mean = { text: meanRounds.toLocaleString(language, { maximumFractionDigits: 1 }) };
  return [
    localize(i18n("rehearsal.played", { fights, seed, margin: percent(margin) })),
    localize(i18n("rehearsal.winner")),
    ...winners.map(({ label, share }) => bar(label, share)),
    localize(i18n("rehearsal.rounds", { mean })),
    ...rounds.map(({ round, share }) => bar(round, share)),
    ...pcs.map(({ who, falls, dies }) =>
      localize(i18n("rehearsal.risk", { who: { who }, falls: percent(falls), dies: percent(dies) })),
    ),
  ];
}

const asData = ({ winners, ...summary }: Summary) => ({
  ...summary,
  winners: winners.map(({ id, share }) => ({ side: id, share })),
});

export const rehearse: Command = {
  options: { seed: { type: "string" }, fights: { type: "string" }, json: { type: "boolean" } },
  takesFile: true,
  async run({ file, options }) {
    const [seed, fights] = [wholeNumber(options, "seed", 1), wholeNumber(options, "fights", DEFAULT_FIGHTS)];
    const { adapter, cases } = await readReplayFile(file, { needsSteps: false });
    if (!cases.length) failUsage(i18n("rehearsal.noCase", { file: { text: file } }));
    const json = options.json !== undefined;
    const results = [];
    for (const each of cases) {
      const result = rehearseCase(adapter, each, seed, fights);
      if ("error" in result) printError(i18n("cli.replay.problem", { name: { text: each.name }, cause: result.error }));
      else if (!json) await write(escapeControls(`${[each.name, ...asText(result, seed)].join("\n  ")}\n\n`));
      results.push({ name: each.name, ...("error" in result ? { error: localize(result.error) } : asData(result)) });
    }
    const failed = results.filter((result) => "error" in result).length;
    const assumptions = [i18n("rehearsal.assumed"), ...assumptionsOf(adapter.ruleset, false)].map(localize);
    if (json) await write(`${JSON.stringify({ seed, cases: results }, null, 2)}\n`);
    else if (failed < results.length) await write(`${assumptions.join("\n- ")}\n`);
    return failed ? 1 : 0;
  },
};
