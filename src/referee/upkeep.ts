import type { Posted } from "../models/messages";
import { membersOfCombat } from "../models/roster";
import { activeRuleset, FORMAT, lockedRuleset } from "../models/settings";
import { readState, readStateIn } from "../models/world";
import { onHook } from "../platform/documents";
import { t } from "../platform/language";
import { warn } from "../platform/notices";
import type { Intent } from "../rules/core/intent";
import { entryOf } from "../rules/core/order";
import type { Id } from "../rules/core/state";
import { actAsReferee } from "./commit";
import { everybody, keepIconsInStep } from "./icons";
import { keepNoticeInStep } from "./notice";
import { addChore, onTakingSeat } from "./queue";
import { isReferee } from "./seat";
import { clock } from "./write";

/** What the referee does by itself when the world changes under it. */

const act = (intent: Intent, combat = "") => actAsReferee(foundry.utils.randomID(), intent, combat);

const refreshAllIcons = () => addChore("icons", () => keepIconsInStep(everybody()));

function refreshNotice(): void {
  if (activeRuleset().notice) addChore("notice", keepNoticeInStep);
}

function watchNotice(): void {
  onTakingSeat(refreshNotice);
  for (const verb of ["create", "update", "delete"]) {
    onHook(`${verb}Actor`, refreshNotice);
    onHook(`${verb}ChatMessage`, ({ type }: Posted) => type === "card" && refreshNotice());
  }
  for (const name of ["createToken", "deleteToken", "deleteScene"]) onHook(name, refreshNotice);
}

/** Newcomers to a round under way roll for the slots that are still to come. */
const newcomers = new Set<Id>();

function welcome(combat: string): void {
  addChore(`join ${combat}`, async () => {
    const state = readStateIn(combat);
    const who = membersOfCombat(combat).filter((id) => newcomers.delete(id) && !entryOf(state, id));
    if (who.length && state.combat?.round) await act({ do: "join", who }, combat);
  });
}

const leavers = new Set<Id>();

function seeOff(who: Id | undefined): void {
  if (who && isReferee()) leavers.add(who);
  addChore("leave", async () => {
    const present = [...leavers].filter((id) => readState().find(id));
    leavers.clear();
    if (present.length) await act({ do: "leave", who: present });
    await keepIconsInStep(everybody());
  });
}

/** Time that was moved from outside our own controls passes for the rules too. */
function followClock(): void {
  addChore("clock", async () => {
    const [from, now] = [clock.seen, game.time.worldTime];
    clock.seen = now;
    if (now > from) await act({ do: "wait", seconds: now - from, from }, readState().combat?.id);
    await keepIconsInStep(everybody());
  });
}

/** A world's ruleset is that of its actors, whatever the setting is changed to. */
export function holdRuleset(): void {
  addChore("ruleset", async () => {
    const locked = lockedRuleset();
    if (!locked || locked === game.settings.get("asalto", "ruleset")) return;
    warn(t("settings.ruleset.locked"));
    await game.settings.set("asalto", "ruleset", activeRuleset().id);
  });
}

interface Seated {
  actor: { uuid: string } | null;
  parent: { id: string | null; started: boolean } | null;
}

export function startUpkeep(): void {
  onTakingSeat(() => {
    clock.seen = game.time.worldTime;
    addChore("format", async () => {
      if (!game.settings.get("asalto", "format")) await game.settings.set("asalto", "format", FORMAT);
    });
    refreshAllIcons();
  });
  onHook("updateActor", ({ uuid }: { uuid: string }) => addChore(`icons ${uuid}`, () => keepIconsInStep([uuid])));
  onHook("createCombatant", ({ actor, parent }: Seated) => {
    if (!actor || !parent?.id || !parent.started || !isReferee()) return;
    newcomers.add(actor.uuid);
    welcome(parent.id);
  });
  onHook("deleteCombatant", ({ actor }: Seated) => seeOff(actor?.uuid));
  for (const name of ["deleteActor", "deleteToken", "deleteCombat", "createToken"]) onHook(name, refreshAllIcons);
  onHook("updateWorldTime", followClock);
  watchNotice();
}
