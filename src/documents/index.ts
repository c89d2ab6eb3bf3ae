import { ACTOR_MODELS } from "../models/actors";
import { CombatData } from "../models/combat";
import { ITEM_MODELS } from "../models/items";
import { MESSAGE_MODELS } from "../models/messages";
import { AsaltoActor } from "./actor";
import { AsaltoCombat } from "./combat";
import { AsaltoCombatant } from "./combatant";
import { AsaltoItem } from "./item";
import { AsaltoMessage } from "./message";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = AsaltoActor;
  CONFIG.Item.documentClass = AsaltoItem;
  CONFIG.Combat.documentClass = AsaltoCombat;
  CONFIG.Combatant.documentClass = AsaltoCombatant;
  CONFIG.ChatMessage.documentClass = AsaltoMessage;
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ChatMessage.dataModels, MESSAGE_MODELS);
}
