import { t } from "../../platform/language";
import { causeOf, inform, warn } from "../../platform/notifications";
import { tryCompendia, tryInlineLink, tryReport, tryRuleLink } from "./library";
import { actionSteps, startRound, tryLatecomer, tryMove, tryStatus } from "./play";
import { type Api, ensure, Sandbox, type SelfTestStep } from "./sandbox";
import { tryNotes, trySheets, tryTracker, windowTrials } from "./windows";

export interface SelfTestResult {
  passed: boolean;
  foundry: number;
  system: string;
  steps: { step: string; passed: boolean; cause?: string }[];
}

/** Each is worked out only once those before it have run. */
function* stepsFor(sandbox: Sandbox): Generator<SelfTestStep> {
  yield ["gm", () => ensure(game.user.isGM, "gm")];
  if (!game.user.isGM) return;
  yield ["documents", () => sandbox.build()];
  yield ["sheets", () => trySheets(sandbox)];
  yield ["notes", () => tryNotes(sandbox)];
  yield ["round", () => startRound(sandbox)];
  yield ["tracker", tryTracker];
  yield* actionSteps(sandbox);
  yield ["icons", () => tryStatus(sandbox, sandbox.actors[0])];
  yield ["latecomer", () => tryLatecomer(sandbox)];
  yield* windowTrials(sandbox);
  yield ["compendia", tryCompendia];
  yield ["ruleLink", tryRuleLink];
  yield ["inlineLink", tryInlineLink];
  yield ["report", tryReport];
  const scene = canvas?.scene ?? game.scenes.contents[0];
  let placed: Actor.Implementation | undefined;
  if (scene) yield ["token", async () => tryStatus(sandbox, (placed = await sandbox.placeToken(scene)))];
  const onMap = placed && sandbox.state.find(placed.uuid)?.position && placed;
  if (onMap) yield ["move", () => tryMove(sandbox, onMap)];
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
export async function selfTest(api: Api): Promise<SelfTestResult> {
  const sandbox = new Sandbox(api);
  const steps: SelfTestResult["steps"] = [];
  try {
    for (const step of stepsFor(sandbox)) steps.push(await outcomeOf(step));
  } finally {
    if (game.user.isGM) steps.push(await outcomeOf(["cleanUp", () => sandbox.clear()]));
  }
  const failures = steps.filter(({ passed }) => !passed).length;
  console.table(steps);
  if (failures) warn(t("selfTest.failed", { count: failures }));
  else inform(t("selfTest.passed"));
  return { passed: !failures, foundry: game.release.generation, system: game.system.version, steps };
}
