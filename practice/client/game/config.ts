import type { DocumentName } from "../../common/protocol";
import type { ChatLog } from "../applications/chat-log";
import type { CombatTracker } from "../applications/combat-tracker";
import type { TypeDataModel } from "../data/model";
import type { Document } from "../documents/document";
import { coreStatuses } from "./core-statuses";
import type { TokenRuler } from "./ruler";
import { missing, strict } from "./strict";

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof TypeDataModel>;
}

interface StatusEffect {
  id: string;
  _id?: string;
  name: string;
  img: string;
  hud?: boolean;
  order?: number;
}

interface Enricher {
  pattern: RegExp;
  enricher: (match: RegExpMatchArray, options: object) => Promise<HTMLElement | null>;
}

export const CONFIG: Partial<Record<DocumentName, DocumentConfig>> & {
  ui: { chat?: typeof ChatLog; combat?: typeof CombatTracker };
  Token?: { rulerClass?: typeof TokenRuler };
  sounds: { dice: string };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
  time: { roundTime: number; turnTime: number };
} = {
  ui: strict("CONFIG.ui", { chat: undefined, combat: undefined }),
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
  statusEffects: coreStatuses(),
  specialStatusEffects: { DEFEATED: "dead" },
  time: strict("CONFIG.time", { roundTime: 0, turnTime: 0 }),
};

export const configOf = (type: DocumentName): DocumentConfig => CONFIG[type] ?? missing(`${type} documents`);
