import { type RulesetId, RULESETS, type TypeName } from "../rules";
import { type ActorKind, actorTypeName, kindOfType } from "../rules/state/schema";

export type ActorType = Extract<TypeName, `${string}${"Character" | "Npc" | "Vehicle"}`>;
export type ItemType = Exclude<TypeName, ActorType>;

/** Undefined for gear and traits, and for the types of Foundry and of modules. */
export const rulesetOfType = (type: string) =>
  kindOfType(type) && (RULESETS.find(({ id }) => type.startsWith(id))?.id as RulesetId | undefined);

export const actorTypeFor = (ruleset: string, kind: ActorKind) => actorTypeName(ruleset, kind) as ActorType;

export const actorTypesOfKind = (kind: ActorKind) => RULESETS.map(({ id }) => actorTypeFor(id, kind));
