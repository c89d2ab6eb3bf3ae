import { CdgActorData } from "./cdg";
import { D6ActorData } from "./d6";

export const ACTOR_MODELS = {
  d6Character: D6ActorData,
  d6Npc: D6ActorData,
  cdgCharacter: CdgActorData,
  cdgNpc: CdgActorData,
};

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
  }
}
