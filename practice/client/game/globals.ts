import { randomID } from "../../common/objects";
import { ApplicationV2, instances } from "../applications/application";
import { ChatLog } from "../applications/chat-log";
import { CombatTracker } from "../applications/combat-tracker";
import { DialogV2 } from "../applications/dialog";
import { HandlebarsApplicationMixin } from "../applications/handlebars-mixin";
import { ActorSheetV2, ItemSheetV2 } from "../applications/sheets";
import { loadTemplates, renderTemplate } from "../applications/templates";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "../data/fields";
import { TypeDataModel } from "../data/model";
import { ActiveEffect, Actor, Item } from "../documents/actor";
import { ChatMessage } from "../documents/chat-message";
import { Combat } from "../documents/combat";
import { Combatant } from "../documents/combatant";
import { JournalEntry } from "../documents/journal";
import { fromUuidSync } from "../documents/lookup";
import { Macro } from "../documents/macro";
import { MOVEMENT_ACTIONS } from "../documents/movement";
import { Scene, TokenDocument } from "../documents/scene";
import { User } from "../documents/user";
import { Wall } from "../documents/wall";
import { sheetRegistry } from "../documents/with-sheet";
import { systemNotifications } from "../page/notifications";
import { canvas } from "./canvas";
import { CONFIG } from "./config";
import { enrichHTML } from "./enrich";
import { clipboard, saveDataToFile } from "./files";
import { Hooks } from "./hooks";
import { i18n } from "./i18n";
import { keybindings, KeyboardManager } from "./keybindings";
import { fromUuid, packs } from "./packs";
import { Graphics } from "./pixi";
import { Roll } from "./roll";
import { TokenRuler } from "./ruler";
import { settings, time } from "./settings";
import { collections, state, viewedCombat } from "./state";
import { strict, strictTree } from "./strict";

const documents = {
  Actor,
  Item,
  ActiveEffect,
  Combat,
  Combatant,
  ChatMessage,
  Scene,
  TokenDocument,
  User,
  Macro,
  JournalEntry,
};

const foundry = {
  abstract: { TypeDataModel },
  data: { fields: { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } },
  dice: { Roll },
  canvas: { placeables: { tokens: { TokenRuler } } },
  documents: { ...documents, collections: { Actors: sheetRegistry("Actor"), Items: sheetRegistry("Item") } },
  applications: {
    api: { ApplicationV2, HandlebarsApplicationMixin, DialogV2 },
    sheets: { ActorSheetV2, ItemSheetV2 },
    handlebars: { loadTemplates, renderTemplate },
    sidebar: { tabs: { ChatLog, CombatTracker } },
    ux: { TextEditor: { implementation: { enrichHTML } } },
    instances,
  },
  helpers: { interaction: { KeyboardManager } },
  utils: { randomID, saveDataToFile, fromUuid, fromUuidSync },
};

function buildGame(): object {
  const { id, version } = state.manifest;
  const game = {
    [id]: undefined,
    dice3d: undefined,
    packs,
    version: `${state.generation} (practice table)`,
    release: strict("game.release", { generation: state.generation }),
    system: strict("game.system", { id, version }),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    i18n: strict("game.i18n", i18n),
    clipboard: strict("game.clipboard", clipboard),
    time: strict("game.time", time),
    get ready() {
      return state.phase === "ready";
    },
    get user() {
      return collections.users.get(state.userId) ?? null;
    },
    get combat() {
      return viewedCombat();
    },
  };
  for (const [name, collection] of Object.entries(collections)) {
    // The collections do not exist yet during the init hook.
    Object.defineProperty(game, name, { get: () => (collections.users.size ? collection : undefined) });
  }
  return game;
}

const ui = {
  notifications: strict("ui.notifications", systemNotifications),
  get combat() {
    return state.tracker;
  },
  get sidebar() {
    return state.sidebar;
  },
  get chat() {
    return state.chat;
  },
};

/** Everything that the system can see of the table. */
export function exposeGlobals(): void {
  for (const documentClass of Object.values(documents)) {
    const name = documentClass.documentName;
    CONFIG[name] = strict(`CONFIG.${name}`, { documentClass, dataModels: {} });
  }
  CONFIG.ui.chat = ChatLog;
  CONFIG.Actor = strict("CONFIG.Actor", { documentClass: Actor, dataModels: {}, trackableAttributes: {} });
  CONFIG.ui.combat = CombatTracker;
  const movement = strict("CONFIG.Token.movement", { actions: MOVEMENT_ACTIONS });
  CONFIG.Token = strict("CONFIG.Token", {
    documentClass: TokenDocument,
    dataModels: {},
    rulerClass: TokenRuler,
    movement,
  });
  CONFIG.Wall = { documentClass: Wall, dataModels: {} };
  Object.assign(globalThis, documents, {
    Roll,
    fromUuid,
    fromUuidSync,
    Hooks: strict("Hooks", Hooks),
    CONFIG: strict("CONFIG", CONFIG),
    CONST: strictTree("CONST", { TOKEN_DISPOSITIONS: { FRIENDLY: 1, NEUTRAL: 0, HOSTILE: -1 } }),
    foundry: strictTree("foundry", foundry),
    game: strict("game", buildGame()),
    ui: strict("ui", ui),
    canvas: strict("canvas", canvas),
    PIXI: strict("PIXI", { Graphics }),
  });
}
