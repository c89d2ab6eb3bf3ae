import { t } from "../../platform/language";
import { causeOf, inform, warn } from "../../platform/notifications";
import { ensure, type SelfTestStep } from "./checks";
import { tryCompendia, tryInlineLink, tryRuleLink } from "./library";
import { actionTrials, startRound, tryLatecomer, tryStatus } from "./play";
import { Sandbox, type Api } from "./sandbox";
import { trySheets, tryTracker, windowTrials } from "./windows";

export interface SelfTestReport {
  passed: boolean;
  foundry: number;
  system: string;
  steps: { step: string; passed: boolean; cause?: string }[];
}

/** Each is worked out only once those before it have run. */
function* trialsOn(stage: Sandbox): Generator<SelfTestStep> {
  yield ["gm", () => ensure(game.user.isGM, "gm")];
  if (!game.user.isGM) return;
  yield ["documents", () => stage.build()];
  yield ["sheets", () => trySheets(stage)];
  yield ["round", () => startRound(stage)];
  yield ["tracker", tryTracker];
  yield* actionTrials(stage);
  yield ["icons", () => tryStatus(stage, stage.actors[0])];
  yield ["latecomer", () => tryLatecomer(stage)];
  yield* windowTrials(stage);
  yield ["compendia", tryCompendia];
  yield ["ruleLink", tryRuleLink];
  yield ["inlineLink", tryInlineLink];
  const scene = canvas?.scene ?? game.scenes.contents[0];
  if (scene) yield ["token", async () => tryStatus(stage, await stage.placeToken(scene))];
}

async function outcomeOf([name, run, subject]: SelfTestStep) {
  const step = t(`selfTest.step.${name}`) + (subject ? `: ${subject}` : "");
  try {
    await run();
    return { step, passed: true };
  } catch (error) {
    return { step, passed: false, cause: causeOf(error) };
  }
}

/** Tries the system in whatever Foundry it finds itself in, leaves the world as it was, and prints a report. */
export async function selfTest(api: Api): Promise<SelfTestReport> {
  const stage = new Sandbox(api);
  const steps: SelfTestReport["steps"] = [];
  try {
    for (const trial of trialsOn(stage)) steps.push(await outcomeOf(trial));
  } finally {
    if (game.user.isGM) steps.push(await outcomeOf(["cleanUp", () => stage.clear()]));
  }
  const failures = steps.filter(({ passed }) => !passed).length;
  console.table(steps);
  if (failures) warn(t("selfTest.failed", { count: failures }));
  else inform(t("selfTest.passed"));
  return { passed: !failures, foundry: game.release.generation, system: game.system.version, steps };
}
