import { actorOf } from "../../models/roster";
import { activeRuleset, readState } from "../../models/world";
import { targetedActors } from "../../platform/map";
import { chatIndex } from "../../referee/shared/chat-index";
import { owns } from "../../referee/shared/permissions";
import type { Id, State } from "../../rules/core/state";
import { presentTurn } from "../../rules/core/turn-order";
import type { ActionDialog } from "../dialog/action-dialog";
import { localizeForUser } from "../views";
import { aimsAtAlly } from "./enemies";
import { isPending, type Attack, type Progress } from "./progress";

/** The one next thing to do. */
export interface Step {
  id: string;
  params?: Record<string, string>;
  /** Selects what to press. */
  control?: string;
}

const tracker = (selector: string) => `.asalto-tracker ${selector}`;
const on = ({ card }: Attack, selector: string) => `.asalto-card[data-card="${card}"] ${selector}`;
const shows = (selector: string) => !!document.querySelector(selector);

function review(progress: Progress, wound: Attack): Step {
  if (!progress.askedWhy) return { id: "why", control: on(wound, ".row .total") };
  if (!game.user.isGM) return { id: "playerDone" };
  return progress.undid ? { id: "done" } : { id: "undo", control: on(wound, "[data-press=undo]") };
}

function settle(attack: Attack): Step {
  if (attack.exchange.status === "refused") {
    return game.user.isGM ? { id: "refused", control: on(attack, "footer") } : { id: "awaitAnswer" };
  }
  const control = on(attack, ".question.mine .buttons");
  return shows(control) ? { id: "answer", control } : { id: "awaitAnswer" };
}

function dialogAimsAtAlly(): boolean {
  const windows = [...foundry.applications.instances.values()];
  const dialog = windows.find(({ options }) => options.classes.includes("asalto-dialog")) as ActionDialog | undefined;
  const intent = dialog?.intent;
  if (intent?.do !== "attack" || !intent.by) return false;
  return aimsAtAlly(readState(intent.by), intent.by, [intent.at ?? []].flat().map(String));
}

function inDialog(): Step | undefined {
  if (dialogAimsAtAlly()) return { id: "enemy", control: ".asalto-dialog [data-field='at:']" };
  const roll = ".asalto-dialog button.primary";
  if (shows(`${roll}:enabled`)) return { id: "roll", control: roll };
  return shows(roll) ? { id: "choose", control: ".asalto-dialog .problem" } : undefined;
}

function prepare(state: State): Step | undefined {
  const few = (state.combat?.members.length ?? 0) < 2;
  if (!few && state.combat?.round) return undefined;
  if (!game.user.isGM) return { id: game.users.activeGM ? "awaitStart" : "awaitGM" };
  if (!few) return { id: "start", control: tracker("[data-press=startCombat]") };
  return state.everyone().length < 2 ? { id: "create" } : { id: "enlist", control: tracker("[name=enlist]") };
}

function attackWith(state: State, who: Id): Step {
  const params = { who: localizeForUser({ who }) };
  const isOnMap = (id: Id) => id !== who && !!actorOf(id)?.getActiveTokens().length;
  const canTarget = canvas?.ready && state.combat?.members.some(isOnMap);
  const targets = targetedActors().filter((id) => id !== who);
  if (canTarget && (!targets.length || aimsAtAlly(state, who, targets))) return { id: "target", params };
  const sheet = actorOf(who)?.sheet;
  if (!sheet?.rendered) return { id: "sheet", params, control: tracker(".slot.present .name") };
  return { id: "shoot", params, control: `[id="${sheet.id}"] [data-offer=attack]` };
}

function takeTurn(state: State): Step {
  const who = presentTurn(state, activeRuleset().canAct)?.who;
  if (who && owns(game.user.id, who)) return attackWith(state, who);
  if (game.user.isGM) return { id: "nextRound", control: tracker("footer [data-press=nextRound]") };
  if (!game.users.activeGM) return { id: "awaitGM" };
  const plays = state.combat?.members.some((id) => owns(game.user.id, id));
  return { id: plays ? "awaitTurn" : "awaitCharacter" };
}

/** Later steps are tried first, so that whoever runs ahead is never sent back. */
export function nextStep(progress: Progress): Step {
  const { wound } = progress;
  if (wound) return review(progress, wound);
  const pending = progress.attacks.filter(isPending).map(settle);
  const sent = chatIndex.requests.size > 0 && !game.users.activeGM;
  const state = readState();
  return (
    pending.find(({ control }) => control) ??
    inDialog() ??
    (sent ? { id: "awaitGM" } : pending[0]) ??
    prepare(state) ??
    takeTurn(state)
  );
}
