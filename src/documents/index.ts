import { barAttributesOf } from "../models/actors/token-defaults";
import { CombatData } from "../models/combat";
import { rulesetOfType } from "../models/document-types";
import { ACTOR_MODELS, ITEM_MODELS } from "../models/documents";
import { MESSAGE_MODELS } from "../models/messages";
import { kindOfType } from "../rules/state/schema";
import { AsaltoActor } from "./actor";
import { AsaltoCombat } from "./combat";
import { AsaltoCombatant } from "./combatant";
import { AsaltoItem } from "./item";
import { AsaltoMessage } from "./message";
import { AsaltoToken } from "./token";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
}

/** What a token's configuration offers for its bars. A `value` is a plain number, shown only in its menu. */
const trackableIn = (type: string) => ({
  bar: barAttributesOf(type),
  value: rulesetOfType(type) === "d6" && kindOfType(type) !== "vehicle" ? ["points", "cojones"] : [],
});

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = AsaltoActor;
  CONFIG.Item.documentClass = AsaltoItem;
  CONFIG.Combat.documentClass = AsaltoCombat;
  CONFIG.Combatant.documentClass = AsaltoCombatant;
  CONFIG.ChatMessage.documentClass = AsaltoMessage;
  CONFIG.Token.documentClass = AsaltoToken;
  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    Object.keys(ACTOR_MODELS).map((type) => [type, trackableIn(type)]),
  );
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
}
