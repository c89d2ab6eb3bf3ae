import { itemSource } from "../models/characters";
import { activeRuleset, readCharacter, readStateIn } from "../models/world";
import { createEmbedded, createWithId } from "../platform/documents";
import { t } from "../platform/language";
import { causeOf, inform, warn } from "../platform/notices";
import type { Sending } from "../referee/send";
import type { Intent } from "../rules/core/intent";

export interface SelfTestReport {
  passed: boolean;
  foundry: number;
  system: string;
  steps: { step: string; passed: boolean; cause?: string }[];
}

interface Api {
  act(intent: Intent, options?: Sending): Promise<{ id: string; status: string; refusal?: { message: string } | null }>;
  undo(card: string): Promise<boolean>;
}

function ensure(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(t(`selfTest.problem.${problem}`));
}

/** Throw-away characters in a combat of their own, and all that has to be deleted afterwards. */
class Stage {
  readonly actors: Actor.Implementation[] = [];
  readonly combat = foundry.utils.randomID();
  readonly cards: string[] = [];

  constructor(private readonly api: Api) {}

  async build(): Promise<void> {
    const { id, equipment } = activeRuleset();
    for (const type of [`${id}Character`, `${id}Npc`]) {
      const _id = foundry.utils.randomID();
      await createWithId(Actor, { _id, type, name: `${t("selfTest.name")} ${this.actors.length + 1}` });
      const actor = game.actors.get(_id);
      ensure(actor, "missing");
      this.actors.push(actor);
      ensure(actor.items.size > 0, "skills");
      const items = [
        ...new Map(
          equipment.map((item) => [item.type, itemSource({ ...item, id: foundry.utils.randomID() })]),
        ).values(),
      ];
      await createEmbedded(actor, "Item", [
        ...items,
        { _id: foundry.utils.randomID(), type: "gear", name: t("selfTest.name") },
      ]);
    }
    await createWithId(Combat, { _id: this.combat, combatants: this.actors.map(({ id: actorId }) => ({ actorId })) });
  }

  async openSheets(): Promise<void> {
    const items = new Map(this.actors[0]?.items.map((item) => [item.type, item]));
    for (const { sheet } of [...this.actors, ...items.values()]) {
      ensure(sheet instanceof foundry.applications.api.ApplicationV2, "sheet");
      await sheet.render({ force: true });
      ensure(sheet.element.querySelector("input"), "sheet");
      await sheet.close();
    }
  }

  private fingerprint = () =>
    JSON.stringify([this.actors.map(readCharacter), readStateIn(this.combat).combat, game.time.worldTime]);

  async play(intent: Intent): Promise<string> {
    const { id, status, refusal } = await this.api.act(intent, {
      decline: true,
      secrecy: "public",
      combat: this.combat,
    });
    this.cards.push(id);
    if (refusal) throw new Error(refusal.message);
    ensure(status === "done", "unfinished");
    const drawing = await game.messages.get(id)?.renderHTML();
    ensure(drawing?.querySelector(".asalto-card"), "card");
    return id;
  }

  async playAndUndo(intent: Intent): Promise<void> {
    const before = this.fingerprint();
    const card = await this.play(intent);
    ensure(this.fingerprint() !== before, "unchanged");
    ensure((await this.api.undo(card)) && this.fingerprint() === before, "undo");
  }

  async clear(): Promise<void> {
    for (const id of this.cards) await game.messages.get(id)?.delete();
    await game.combats.get(this.combat)?.delete();
    for (const actor of this.actors) await actor.delete();
  }
}

/** Tries the system in whatever Foundry it finds itself in, leaves the world as it was, and prints a report. */
export async function selfTest(api: Api): Promise<SelfTestReport> {
  const stage = new Stage(api);
  const exchange = () => {
    const [by, at] = stage.actors.map(({ uuid }) => uuid);
    const weapon = activeRuleset().equipment.findLast(({ type }) => type.endsWith("Weapon"));
    return { do: "attack", by, at, with: weapon?.key };
  };
  const trials = {
    gm: () => Promise.resolve().then(() => ensure(game.user.isGM, "gm")),
    documents: () => stage.build(),
    sheets: () => stage.openSheets(),
    round: () => stage.play({ do: "round" }),
    exchange: () => stage.playAndUndo(exchange()),
    cleanUp: () => stage.clear(),
  };
  const steps: SelfTestReport["steps"] = [];
  for (const [name, trial] of Object.entries(trials)) {
    const step = t(`selfTest.step.${name}`);
    steps.push(
      await trial().then(
        () => ({ step, passed: true }),
        (error: unknown) => ({ step, passed: false, cause: causeOf(error) }),
      ),
    );
    if (!game.user.isGM) break;
  }
  const failures = steps.filter(({ passed }) => !passed).length;
  console.table(steps);
  if (failures) warn(t("selfTest.failed", { count: failures }));
  else inform(t("selfTest.passed"));
  return { passed: !failures, foundry: game.release.generation, system: game.system.version, steps };
}
